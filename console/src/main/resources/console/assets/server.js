// Requests to the console's server, and the notice that shows their outcome.

const NOTICE_MS = 5000;
const PASSING_PROBLEM_MS = 20_000;
const notice = document.getElementById("notice");
let fading;
let holdsWarning = false;

/** Resolves to the response, or rejects with words for the user. */
export async function request(url, options = {}) {
  const response = await fetch(url, { ...options, headers: { "X-Requested-With": "console" } }).catch(() => {
    throw new Error("[[The server is not answering.]]");
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({ problem: `[[The server refused that (${response.status}).]]` }));
  throw Object.assign(new Error(answer.problem), { status: response.status });
}

/**
 * Sends a form's fields once. Resolves to the answer, or to nothing after a problem, which it shows with the warning.
 * A passing problem is one that the user cannot mend in a form.
 */
export async function post(url, fields, { warning = "", passing = false } = {}) {
  try {
    const answer = await (await request(url, { method: "POST", body: new URLSearchParams(fields) })).json();
    say(answer.notice);
    return answer;
  } catch (problem) {
    say(problem.message.includes(warning) ? problem.message : `${warning} ${problem.message}`, true);
    if (passing) fading = setTimeout(() => say(""), PASSING_PROBLEM_MS);
    holdsWarning = Boolean(warning);
    return undefined;
  }
}

/** A problem stays until it is clicked, replaced or mended. */
export function say(message, isProblem = false) {
  clearTimeout(fading);
  holdsWarning = false;
  write(notice, message);
  notice.hidden = !message;
  notice.classList.toggle("bad", isProblem);
  if (message && !isProblem) fading = setTimeout(() => say(""), NOTICE_MS);
}

/** Takes a problem's notice away, since what caused it has changed. Only the user can dismiss a warning. */
export function forgetProblem() {
  if (notice.matches(".bad") && !holdsWarning) say("");
}

/** Writes text, never markup. Messages set commands between backticks. */
export function write(element, message) {
  const pieces = message.split("`").map((textContent, index) =>
    Object.assign(document.createElement(index % 2 ? "code" : "span"), { textContent }),
  );
  element.replaceChildren(...pieces);
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

notice.addEventListener("click", () => say(""));
document.addEventListener("input", forgetProblem);
document.addEventListener("replaced", ({ target, detail: old }) => {
  const faultsIn = (part) => [...part.querySelectorAll("[data-fault]")].map((fault) => fault.dataset.fault);
  if (faultsIn(old).some((fault) => !faultsIn(target).includes(fault))) forgetProblem();
  // The strip has taken the warning over, and keeps it for as long as it is true.
  if (holdsWarning && target.querySelector(".danger[data-fault]")) say("");
});
