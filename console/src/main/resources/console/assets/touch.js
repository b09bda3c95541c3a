// Turns a click, a hold or a drag on the phone's picture into one gesture.

import { refresh } from "./live-parts.js";
import { post, say } from "./server.js";
import { holdBack } from "./steady.js";

const SLOP_PX = 8;
const SHORTEST_DRAG_PX = 24;
const HOLD_MS = 700;
const QUICK_DRAG_MS = 250;
const REACTION_MS = 500;

let moving = false;

/** Runs one gesture at a time. Another that comes meanwhile is dropped, never queued. */
export async function move(gesture) {
  if (moving) return;
  moving = true;
  document.body.classList.add("moving");
  say("[[The arm is moving…]]");
  try {
    await gesture();
  } finally {
    moving = false;
    document.body.classList.remove("moving");
  }
}

export function watchTouches(phone) {
  const [line, dot] = phone.querySelector(".trace").children;
  let replaced = { at: -Infinity };
  let start;

  const place = (event) => {
    const box = phone.querySelector("img").getBoundingClientRect();
    const [left, top] = [event.clientX - box.left, event.clientY - box.top];
    return { left, top, x: withinScreen(left / box.width), y: withinScreen(top / box.height), at: event.timeStamp };
  };
  const trace = (end) => {
    set(line, { x1: start.left, y1: start.top, x2: end.left, y2: end.top });
    set(dot, { cx: start.left, cy: start.top });
    phone.classList.add("traced");
  };
  const forget = () => {
    start = undefined;
    phone.classList.remove("traced");
  };

  phone.addEventListener("replaced", ({ timeStamp, target, detail: old }) => {
    replaced = { at: timeStamp, id: old.dataset.screen };
    // Such as the second half of a double tap on Resume, or on the link to this page.
    if (target.dataset.screen && !old.dataset.screen) holdBack(phone);
  });
  // A finger that halts a scrolling page has not aimed at whatever slid under it.
  for (const type of ["scroll", "resize"]) {
    addEventListener(type, () => {
      forget();
      holdBack(phone);
    });
  }
  phone.addEventListener("contextmenu", (event) => event.preventDefault());
  phone.addEventListener("pointercancel", forget);
  phone.addEventListener("pointerdown", (event) => {
    const shown = event.target.closest("[data-screen]")?.dataset.screen;
    if (!shown || moving || event.button !== 0 || !event.isPrimary) return;
    // A click that comes sooner than anyone can react was aimed by the picture before.
    const screen = (event.timeStamp - replaced.at < REACTION_MS && replaced.id) || shown;
    start = { ...place(event), screen, pointer: event.pointerId };
    phone.setPointerCapture(event.pointerId);
    trace(start);
  });
  phone.addEventListener("pointermove", (event) => {
    if (start?.pointer === event.pointerId) trace(straightened(start, place(event)));
  });
  phone.addEventListener("pointerup", async (event) => {
    if (start?.pointer !== event.pointerId) return;
    const gesture = gestureOf(start, place(event));
    start = undefined;
    if (gesture) {
      await move(() => post(gesture.url, gesture.fields, { passing: true }).then(refresh));
    } else {
      say("[[That was neither a tap nor a swipe, so nothing was touched.]]");
    }
    forget();
  });

  document.addEventListener("pointerover", (event) => {
    const row = event.target.closest("[data-row]")?.dataset.row;
    document.querySelectorAll("[data-row]").forEach((each) => each.classList.toggle("pointed", each.dataset.row === row));
  });
}

function gestureOf(start, end) {
  const fields = { screen: start.screen, x: start.x, y: start.y };
  const length = Math.hypot(end.left - start.left, end.top - start.top);
  const duration = end.at - start.at;
  if (length <= SLOP_PX) return { url: duration < HOLD_MS ? "/touch/tap" : "/touch/press", fields };
  if (length < SHORTEST_DRAG_PX) return undefined;
  const manner = { upright: isUpright(start, end) ? "yes" : "", quick: duration < QUICK_DRAG_MS ? "yes" : "" };
  return { url: "/touch/swipe", fields: { ...fields, ...manner, toX: end.x, toY: end.y } };
}

const isUpright = (start, end) => Math.abs(end.top - start.top) > Math.abs(end.left - start.left);
const straightened = (start, end) => (isUpright(start, end) ? { ...end, left: start.left } : { ...end, top: start.top });
const withinScreen = (fraction) => Math.min(1, Math.max(0, fraction));
const set = (element, values) => Object.entries(values).forEach(([name, value]) => element.setAttribute(name, value));
