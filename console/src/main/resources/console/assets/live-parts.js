// Each [data-poll] element fetches its address again and again. The [data-live] parts of the
// answer, which the server has rendered, replace the page's parts of the same id. A [data-slot]
// only keeps the place for a part that another address sends.

import { hasUnsavedText, leaveFor } from "./drafts.js";
import { forgetProblem, pause, request, say } from "./server.js";
import { meaningOf, steadily } from "./steady.js";

const INTERVAL_MS = 1000;
const pollers = [...document.querySelectorAll("[data-poll]")];
const sources = new Map([...document.querySelectorAll("[data-live], [data-slot]")].map((part) => [part.id, part.outerHTML]));
const rowSources = new WeakMap([...document.querySelectorAll("[data-steady] > *")].map((row) => [row, row.outerHTML]));
const newestAnswers = new Map();
let asked = 0;
let pointerIsDown = false;

export const refresh = () => Promise.all(pollers.map(poll));

export function keepFresh() {
  addEventListener("pointerdown", () => (pointerIsDown = true), true);
  for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
    addEventListener(type, () => (pointerIsDown = false));
  }
  pollers.forEach(async (poller) => {
    if (poller === document.body) await pause(INTERVAL_MS);
    for (;;) {
      if (!document.hidden) await poll(poller);
      await pause(INTERVAL_MS);
    }
  });
}

async function poll(poller) {
  const number = ++asked;
  try {
    const response = await request(poller.dataset.poll, { method: poller.dataset.method ?? "GET" });
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    const changed = [...answer.querySelectorAll("[data-live]")]
      .map((part) => ({ source: part.outerHTML, part }))
      .filter(({ source, part }) => sources.has(part.id) && sources.get(part.id) !== source);
    // A picture and what belongs to it must appear together.
    await Promise.all(changed.map(({ part }) => loadPictures(document.adoptNode(part))));
    if (number > (newestAnswers.get(poller) ?? 0)) {
      newestAnswers.set(poller, number);
      if (changed.length > 0) steadily(() => changed.forEach(replace));
    }
    if (poller === document.body) showOffline(false);
  } catch (problem) {
    if (problem.status === 401 && hasUnsavedText(document)) say(`${problem.message} [[What you typed is kept.]]`, true);
    else if (problem.status === 401) leaveFor(location.href);
    if (poller === document.body && problem.name === "Error") showOffline(problem.status === undefined);
  }
}

function showOffline(isOffline) {
  const offline = document.getElementById("offline");
  if (offline.hidden !== isOffline) return;
  steadily(() => (offline.hidden = !isOffline));
  if (!isOffline) forgetProblem();
}

const loadPictures = (part) => Promise.all([...part.querySelectorAll("img")].map((image) => image.decode()));

function replace({ source, part }) {
  const old = document.getElementById(part.id);
  if (pointerIsDown || !old) return;
  if ("steady" in part.dataset) {
    if (mergeRows(old, part)) sources.set(part.id, source);
  } else if (swap(old, part)) {
    sources.set(part.id, source);
  }
}

function swap(old, part) {
  if (hasUnsavedText(old)) return false;
  const opened = new Map([...old.querySelectorAll("details[id]")].map((details) => [details.id, details.open]));
  part.querySelectorAll("details[id]").forEach((details) => (details.open = opened.get(details.id) ?? details.open));
  const ticked = new Set([...old.querySelectorAll(":checked:not([checked])")].map(meaningOf));
  part.querySelectorAll("[type=checkbox]").forEach((box) => (box.checked ||= ticked.has(meaningOf(box))));
  const refocus = noteFocus(old);
  old.replaceWith(part);
  refocus(part);
  part.dispatchEvent(new CustomEvent("replaced", { bubbles: true, detail: old }));
  return true;
}

/** Every row keeps its place and at least its height. Returns whether all are up to date. */
function mergeRows(list, fresh) {
  const rows = new Map([...fresh.children].map((row) => [row.id, row]));
  let whole = true;
  for (const old of Array.from(list.children)) {
    const row = rows.get(old.id);
    rows.delete(old.id);
    if (!row && "placeholder" in old.dataset) {
      old.remove();
    } else if (!row) {
      Object.assign(old, { inert: true }).classList.add("gone");
      old.dataset.gone = list.dataset.steady;
    } else if (old.inert || rowSources.get(old) !== row.outerHTML) {
      rowSources.set(row, row.outerHTML);
      row.style.minHeight = `${old.getBoundingClientRect().height}px`;
      whole = swap(old, row) && whole;
    }
  }
  for (const row of rows.values()) {
    rowSources.set(row, row.outerHTML);
    list.append(row);
  }
  return whole;
}

/** Returns what puts the focus on the same control of the new part. If that is gone, the part itself takes it. */
function noteFocus(old) {
  const focused = document.activeElement;
  if (!old.contains(focused)) return () => {};
  return (part) => {
    const same = [...part.querySelectorAll(focused.localName)].find((each) => meaningOf(each) === meaningOf(focused));
    (same ?? Object.assign(part, { tabIndex: -1 })).focus({ preventScroll: true });
  };
}
