// Sends forms without leaving the page, so that a refused one stays as it was typed.

import { watchCamera } from "./camera.js";
import { guardDrafts, leaveFor, noteWhatIsSent } from "./drafts.js";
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
  const markSaved = noteWhatIsSent(form);
  const answer = await post(url, new FormData(form, submitter), { warning: form.dataset.warning, passing: "moves" in form.dataset });
  if (answer) markSaved();
  if (answer?.location || (answer && "reloads" in form.dataset)) {
    sessionStorage.notice = answer.notice;
    leaveFor(answer.location || location.href);
    return;
  }
  form.ariaBusy = null;
  await refresh();
}

document.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (way && !event.altKey && !event.metaKey) document.querySelector(`a[rel=${way}][href]`)?.click();
});
addEventListener("pageshow", () => document.querySelectorAll("form").forEach((form) => (form.ariaBusy = null)));

say(sessionStorage.notice ?? "");
sessionStorage.removeItem("notice");
guardDrafts();
keepFresh();
document.querySelectorAll("[data-camera]").forEach(watchCamera);
document.querySelectorAll("[data-touch]").forEach(watchTouches);
document.querySelectorAll(".turns").forEach((turns) => {
  turns.scrollTop = turns.querySelector("[aria-current]").offsetTop - turns.clientHeight / 3;
});
