// In a live class's lessons: shows the button that `share` hides in its card, and sends the game that it holds.

import { h } from "./element.js";
import { post, words } from "./request.js";
import { tablesAddress } from "./seat.js";

document.head.append(h("style", {}, ".compino-to-class[hidden] { display: block !important; }"));

async function send(button) {
  button.disabled = true;
  try {
    const { sent, play } = await post("games", { game: button.value });
    await globalThis.compinoLessons?.save();
    button.parentElement.replaceChildren(h("p", {}, sent), h("a", { href: tablesAddress, style: button.style.cssText }, play));
  } catch (error) {
    button.disabled = false;
    button.parentElement.replaceChildren(button, h("p", { role: "alert" }, error.status ? error.message : words.unreachable));
  }
}

document.addEventListener("click", ({ target }) => target.matches(".compino-to-class > button") && send(target), true);
