// Jupyter asks for its scripts a few at a time, and compiles each. A later visit has them at once, compiled.

import BUILT from "./built.js";
import { ROOT } from "./common.js";
import { h } from "./extension/element.js";

// An extension's entry would replace the running one.
const CAN_RUN_TWICE = /\/(core|bundle|\d+\.\w+)\.js/;
// After five seconds with no long task, Chrome writes a mere list of functions over a new script's kept code.
const CALM = 6000;
let isPrepared = false;

/** Call it once a lesson has opened, when all that this takes has been fetched and compiled. */
export async function prepareNextVisit() {
  if (isPrepared) return;
  isPrepared = true;
  const folder = new URL(BUILT.folders.jupyter, ROOT).href;
  const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.startsWith(folder) && /\.js(\?|$)/.test(name));
  const page = new URL("page.js", import.meta.url).href;
  localStorage.setItem("compino scripts", [page, ...scripts.map(({ name }) => name)].join(" ")); // for start.js

  // Chrome, which alone tells of long tasks, keeps a script's compiled code from its second load on.
  if (!PerformanceObserver.supportedEntryTypes.includes("longtask")) return;
  await calm();
  for (const { name, transferSize } of scripts) {
    if (transferSize > 0 && CAN_RUN_TWICE.test(name)) await loadAgain(name);
  }
}

/** One at a time, or the memory that each takes for a moment would add up. */
function loadAgain(src) {
  return new Promise((resolve) => document.head.append(h("script", { src, "data-again": true, onload: () => setTimeout(resolve) })));
}

function calm() {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, CALM);
    new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, CALM);
    }).observe({ type: "longtask" });
  });
}
