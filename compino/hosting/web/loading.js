// Tells the learner how the loading goes, and why it has stopped.

import { language, tell, words } from "./common.js";
import { h } from "./extension/element.js";

const PATIENCE = 40_000;
const IS_LOADING = "compino loading";
let stage = "loading";
let silence;

/** A phone that runs out of memory ends the page with no event, and keeps its `sessionStorage`. */
export const wasKilled = sessionStorage.getItem(IS_LOADING) === "true";

const retry = {
  label: words.retry,
  async act() {
    await Promise.allSettled([globalThis.compinoLessons?.save()]);
    location.reload();
  },
};
const play = { label: words.play, act: () => location.assign(`/play/?lang=${language}`) };

function setStage(now) {
  stage = now;
  // A page that is out of sight may be put away for no fault of Python's.
  sessionStorage.setItem(IS_LOADING, stage === "loading" && !document.hidden);
}

/** A sign of life. With a fraction, it is how much of Python has arrived. */
export function stillLoading(fraction) {
  if (stage !== "loading") return;
  clearTimeout(silence);
  silence = setTimeout(() => tell("trouble", "info", words.slow, [retry]), PATIENCE);
  tell("trouble");
  const bar = document.getElementById("python-progress");
  if (bar && fraction) bar.value = fraction * 0.9;
}

export function startLoading() {
  if (stage === "failed") return;
  setStage("loading");
  tell("python", "info", h("label", {}, words.loading, h("progress", { id: "python-progress", value: 0 })));
  stillLoading();
}

export function doneLoading() {
  clearTimeout(silence);
  tell("python");
  if (stage !== "loading") return;
  tell("trouble");
  setStage("done");
}

/** The reason is one of the words' keys. The first stays until a reload, since the others follow from it. */
export function fail(reason, cause = "") {
  if (stage === "failed") return;
  doneLoading();
  setStage("failed");
  const hasTables = Boolean(globalThis.compinoClass);
  const why = words[reason].replace("{cause}", () => cause.trim().split("\n").pop());
  const lines = [why, reason !== "network" && words.classmate, hasTables && words.still_plays];
  tell("trouble", "bad", lines.filter(Boolean).map((line) => h("p", {}, line)), hasTables ? [retry, play] : [retry]);
}

export function cannotLoad() {
  fail("network");
}

new PerformanceObserver(() => stillLoading()).observe({ type: "resource" });
// Jupyter fetches its parts as it needs them, and says nothing if one does not come.
addEventListener("error", ({ target }) => target.matches?.("script:not([data-again])") && cannotLoad(), true);
addEventListener("pagehide", () => setStage("left"));
document.addEventListener("visibilitychange", () => setStage(stage));
