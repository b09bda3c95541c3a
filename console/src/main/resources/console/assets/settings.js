// The Settings page: a test's result stays beside its button, and the provider's models are offered by name.

import { request, write } from "./server.js";

async function runTrial(event) {
  event.preventDefault();
  event.stopPropagation();
  const form = event.target;
  if (form.ariaBusy) return;
  const output = form.querySelector("output");
  const show = (text, tone) => {
    write(output, text);
    output.className = `callout ${tone}`;
  };
  form.ariaBusy = "true";
  show("[[Testing]]", "info busy");
  try {
    const answer = await request(form.getAttribute("action"), { method: "POST" });
    show((await answer.json()).notice, "good");
  } catch (problem) {
    show(problem.message, "bad");
  }
  form.ariaBusy = null;
}

async function listModels(list) {
  const found = document.getElementById("models-found");
  try {
    const page = new DOMParser().parseFromString(await (await request(list.dataset.from)).text(), "text/html");
    list.replaceChildren(...page.querySelectorAll("option"));
    write(found, `[[Models on offer: ${list.options.length}. Type in the field, or empty it, to choose among them.]]`);
  } catch (problem) {
    write(found, problem.message);
  }
}

function offerOwnZone(button) {
  const select = button.form.querySelector("select");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  button.hidden = select.disabled || select.value === zone || ![...select.options].some((option) => option.value === zone);
  button.addEventListener("click", () => (select.value = zone));
}

document.querySelectorAll("[data-trial]").forEach((form) => form.addEventListener("submit", runTrial));
document.querySelectorAll("datalist[data-from]").forEach(listModels);
offerOwnZone(document.getElementById("own-zone"));
