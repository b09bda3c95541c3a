// Guards what was typed into any form until it is saved. Leaving the page asks first, and the tab keeps the text
// for the page's next visit all the same, since a phone's browser may not ask.

const STORE = `drafts ${location.pathname}${location.search}`;
const TYPED = "textarea, select, input:not([type=hidden], [type=checkbox], [type=radio], [type=submit])";
const NEVER_STORED = "[type=password], [type=file], [data-secret]";
let leaving = false;

export function guardDrafts() {
  const drafts = stored();
  forms().forEach((form) => drafts[keyOf(form)] && restore(form, drafts[keyOf(form)]));
  addEventListener("beforeunload", (event) => {
    if (!leaving && hasUnsavedText(document)) event.preventDefault();
  });
  addEventListener("pageshow", () => (leaving = false));
  addEventListener("pagehide", store);
}

export const hasUnsavedText = (within) => [...within.querySelectorAll(TYPED)].some(isUnsaved);

/** Goes on without asking, unless that would lose a secret, which is never stored. */
export function leaveFor(address) {
  leaving = ![...document.querySelectorAll(NEVER_STORED)].some(isUnsaved);
  if (new URL(address, location).href === location.href) location.reload();
  else location.assign(address);
}

/** Returns what to call once the form is saved. What is typed meanwhile stays unsaved. */
export function noteWhatIsSent(form) {
  const sent = [...form.querySelectorAll(TYPED)].map((field) => ({ field, value: field.value }));
  return () => {
    form.querySelector(".draft")?.remove();
    for (const { field, value } of sent) {
      if ("clears" in form.dataset || field.matches(NEVER_STORED)) {
        if (field.value === value) field.value = savedValueOf(field);
      } else if (field.options) {
        for (const option of field.options) option.defaultSelected = option.value === value;
      } else {
        field.defaultValue = value;
      }
    }
  };
}

const forms = () => [...document.querySelectorAll("form[method=post]")];
const stored = () => JSON.parse(sessionStorage.getItem(STORE) ?? "{}");
const isUnsaved = (field) => field.form?.getAttribute("method") === "post" && field.value !== savedValueOf(field);
const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const fieldsOf = (form) => [...form.querySelectorAll(`:is(input, textarea, select)[name]:not(${NEVER_STORED})`)];

function savedValueOf(field) {
  if (!field.options) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? "";
}

/** A draft returns only to the form that has the same subject, whatever has been saved since. */
function keyOf(form) {
  const subject = [...form.querySelectorAll("[type=hidden]:not([name=revision])")].map((field) => field.value);
  return form.getAttribute("id") ?? JSON.stringify([form.getAttribute("action"), subject]);
}

function store() {
  const drafts = stored();
  for (const form of forms()) {
    const fields = fieldsOf(form);
    if (fields.some((field) => field.matches(TYPED) && isUnsaved(field))) {
      drafts[keyOf(form)] = Object.fromEntries(fields.map((field) => [nameOf(field), isTicked(field) ? field.checked : field.value]));
    } else {
      delete drafts[keyOf(form)];
    }
  }
  sessionStorage.setItem(STORE, JSON.stringify(drafts));
}

/** Hidden fields return too, so that the server knows which revision the text was based on. */
function restore(form, draft) {
  for (const field of fieldsOf(form).filter((each) => nameOf(each) in draft)) {
    field[isTicked(field) ? "checked" : "value"] = draft[nameOf(field)];
  }
  form.dispatchEvent(new Event("change", { bubbles: true }));
  const discard = Object.assign(document.createElement("button"), { type: "button", className: "link", textContent: "[[Discard it]]" });
  discard.addEventListener("click", () => {
    form.reset();
    leaveFor(location.href);
  });
  const note = Object.assign(document.createElement("p"), { className: "draft" });
  note.append("[[What you typed here is not saved yet.]] ", discard);
  form.append(note);
}
