// Sends forms without leaving the page, so that a refused one stays as it was typed.

import { watchCamera } from "./camera.js";
import { keepFresh, refresh } from "./live-parts.js";
import { post, say } from "./server.js";
import { move, watchTouches } from "./touch.js";

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method !== "post") return;
  event.preventDefault();
  const question = submitter?.dataset.confirm;
  if ((form.ariaBusy && !("urgent" in form.dataset)) || (question && !confirm(question))) return;
  if ("moves" in form.dataset) move(() => send(form, submitter));
  else send(form, submitter);
});

async function send(form, submitter) {
  form.ariaBusy = "true";
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const answer = await post(url, new FormData(form, submitter), form.dataset.warning);
  if (answer?.location) {
    sessionStorage.notice = answer.notice;
    keepEditsBeside(form);
    const samePage = new URL(answer.location, location).href === location.href;
    if (samePage) location.reload();
    else location.assign(answer.location);
    return;
  }
  if (answer && "clears" in form.dataset) form.reset();
  if (form.contains(document.activeElement) && answer && form.closest("[data-live]")) document.activeElement.blur();
  form.ariaBusy = null;
  await refresh();
}

/** Saving one text reloads the page, which must not cost what was typed into the others. */
function keepEditsBeside(saved) {
  const edited = [...document.querySelectorAll("[data-keeps-edits]")]
    .filter((form) => form !== saved && form.elements.text.value !== form.elements.text.defaultValue)
    .map((form) => Object.fromEntries(new FormData(form)));
  sessionStorage.edits = JSON.stringify(edited);
}

function restoreEdits() {
  for (const edit of JSON.parse(sessionStorage.edits ?? "[]")) {
    for (const { elements } of document.querySelectorAll("[data-keeps-edits]")) {
      if (elements.name.value === edit.name) {
        elements.text.value = edit.text;
        elements.revision.value = edit.revision;
      }
    }
  }
}

document.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (way && !event.altKey && !event.metaKey) document.querySelector(`a[rel=${way}][href]`)?.click();
});
addEventListener("pageshow", () => document.querySelectorAll("form").forEach((form) => (form.ariaBusy = null)));

say(sessionStorage.notice ?? "");
restoreEdits();
sessionStorage.clear();
keepFresh();
document.querySelectorAll("[data-camera]").forEach(watchCamera);
document.querySelectorAll("[data-touch]").forEach(watchTouches);
document.querySelectorAll(".turns").forEach((turns) => {
  turns.scrollTop = turns.querySelector("[aria-current]").offsetTop - turns.clientHeight / 3;
});
