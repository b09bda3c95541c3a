// A control that has just appeared, moved or changed its meaning takes no click, since nobody can have aimed at it.

const REACTION_MS = 700;
const CONTROLS = "a[href], button, summary, label, [data-touch]";
const timers = new WeakMap();

/** Makes a change to the page that the user did not ask for. */
export function steadily(change) {
  const before = new Set(controls().map(placeAndMeaningOf));
  change();
  controls()
    .filter((control) => !before.has(placeAndMeaningOf(control)))
    .forEach(holdBack);
}

export function holdBack(control) {
  control.classList.add("unsteady");
  clearTimeout(timers.get(control));
  timers.set(control, setTimeout(() => control.classList.remove("unsteady"), REACTION_MS));
}

export function meaningOf(control) {
  if ("touch" in control.dataset) return "";
  if (control.matches("a")) return control.getAttribute("href");
  const names = ["id", "name", "value", "formaction"];
  return JSON.stringify([control.textContent, ...names.map((name) => control.getAttribute(name))]);
}

const controls = () => [...document.querySelectorAll(CONTROLS)].filter((control) => !control.closest("[data-urgent]"));

function placeAndMeaningOf(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const subject = [...(control.form?.querySelectorAll("[type=hidden]") ?? [])].map((field) => field.value);
  return JSON.stringify([[x, y, width, height].map(Math.round), meaningOf(control), subject]);
}
