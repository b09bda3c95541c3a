// Runs before every page in the Chromium phone, and tells the simulated phone what a mobile browser would.
(() => {
  const TEXT_TYPES = ["text", "search", "email", "url", "tel", "password", "number"];
  const POLL_MS = 50;

  const tell = news => tellPhone(JSON.stringify(news));
  const deepest = element => element?.shadowRoot?.activeElement ? deepest(element.shadowRoot.activeElement) : element;
  const takesText = element => element?.matches("input, textarea") && !element.readOnly && element.inputMode !== "none"
    && (element.localName === "textarea" || TEXT_TYPES.includes(element.type));

  // A phone raises no keyboard for a field that takes the focus before the first tap.
  let tapped = false;
  let field;
  let known;

  function report() {
    known = field?.value;
    if (!field) return tell({});
    const {x, y, width, height} = field.getBoundingClientRect();
    const {offsetLeft, offsetTop, scale} = visualViewport;
    const box = [x - offsetLeft, y - offsetTop, width, height].map(length => length * scale);
    tell({field: box, beforeCursor: known.slice(0, field.selectionStart ?? known.length)});
  }

  addEventListener("touchend", () => tapped = true, true);
  addEventListener("click", event => event.composedPath().includes(field) && report(), true);
  addEventListener("input", event => event.isTrusted && (known = field?.value), true);
  addEventListener("copy", () => tell({copied: String(getSelection())}), true);

  // No event tells of a value that a script sets.
  setInterval(() => {
    const active = deepest(document.activeElement);
    const now = tapped && takesText(active) ? active : undefined;
    if (now !== field || now?.value !== known) {
      field = now;
      report();
    }
  }, POLL_MS);
})();
