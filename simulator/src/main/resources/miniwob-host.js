
// Follows MiniWoB++'s core.js. It fits a task to the phone, starts it, and passes on the verdict of the task's own judge.
(() => {
  const TASK_WIDTH = 160;
  const LONGEST_TIMER_MS = 2 ** 31 - 1;
  const task = location.pathname.match(/([^/]+)\.html$/)[1];

  // Many tasks set a limit of their own.
  Object.defineProperty(core, "EPISODE_MAX_TIME", {get: () => LONGEST_TIMER_MS, set() {}});

  const scale = screen.width / TASK_WIDTH;
  document.head.insertAdjacentHTML("beforeend", `
    <meta name="viewport" content="width=${TASK_WIDTH}, minimum-scale=${scale}, maximum-scale=${scale}">
    <style>#reward-display, #click-canvas {display: none}</style>`);

  const endEpisode = core.endEpisode;
  core.endEpisode = (...verdict) => {
    endEpisode(...verdict);
    core.cover_div.textContent = "Finished";
    core.cover_div.onclick = null;
    fetch("/miniwob/ended", {method: "POST", body: JSON.stringify({task, reward: WOB_RAW_REWARD_GLOBAL})});
  };

  // A task sets itself up in its own handler of this event.
  addEventListener("load", () => setTimeout(() => {
    Math.seedrandom(core.QueryString.seed);
    core.startEpisodeReal();
    fetch("/miniwob/started", {method: "POST", body: task});
  }));
})();
