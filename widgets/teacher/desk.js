// The teacher's page: it draws what Python describes, and sends back taps, forms and files.

const PARTS = ["top", "main", "tray"];
const LOOK_EVERY = { busy: 250, live: 1000, idle: 3000 }; // milliseconds

function drawDesk(state, ui) {
  morphChildren(ui.local.stage, PARTS.map((part) => state[part]).filter(Boolean).map(built));
  if (state.isAlone) showPlace(state, ui);
  const inSight = ui.local.stage.querySelector("[data-in-sight]");
  if (inSight !== ui.local.inSight) inSight?.scrollIntoView({ block: "nearest" });
  ui.local.inSight = inSight;
  return [];
}

/** On a page of its own, each section has an address, so Back and a reload do what she expects. */
function showPlace({ place, title }, ui) {
  document.title = title;
  document.documentElement.lang = ui.model.get("language_tag");
  if (place === ui.local.place) return;
  if (location.hash !== `#${place}`) history[ui.local.place ? "pushState" : "replaceState"](null, "", `#${place}`);
  ui.local.place = place;
}

function followAddress(ui) {
  const follow = (hash) => hash && ui.send("return_to", { place: hash.slice(1) });
  follow(location.hash);
  addEventListener("popstate", () => follow(location.hash));
  ui.model.on("reconnected", () => follow(ui.local.lastHash));
  // A new connection draws her last place before this page can ask for its own.
  onMessage(ui, () => (ui.local.lastHash = location.hash));
}

function isSure({ dataset }) {
  return !dataset.confirm || confirm(dataset.confirm);
}

function tapped(ui, event) {
  // By the second half of a double click, another button may be under the pointer.
  const { target, detail } = event;
  if (detail > 1 && target.closest(".c-button")) {
    event.preventDefault();
    return;
  }
  const control = target.closest("[data-do], [data-copy]");
  if (!control || control.type === "submit") return;
  const { do: on, copy, done } = control.dataset;
  if (copy) copyText(control, copy, done);
  else if (isSure(control)) ask(ui, "tap", { on });
}

function copyText(control, text, done) {
  const holder = h("textarea.c-spoken", {}, text);
  control.after(holder);
  holder.select();
  document.execCommand("copy"); // navigator.clipboard needs https
  holder.remove();
  control.textContent = done;
  control.focus();
}

async function submitted(ui, event) {
  event.preventDefault();
  const { target: form, submitter } = event;
  if (!submitter || !isSure(submitter)) return;
  const isAccepted = await ask(ui, "tap", { on: submitter.dataset.do, form: valuesOf(form) });
  if (isAccepted && "clears" in form.dataset) form.reset();
}

function changed(ui, { target }) {
  if (target.dataset.change) ask(ui, "tap", { on: target.dataset.change, chosen: [valuesOf(target.form)[target.name]] });
  if (target.dataset.upload && target.files.length > 0) {
    upload(ui, target.dataset.upload, [...target.files]).finally(() => (target.value = ""));
  }
}

/** Asking, rather than being told, works alike over a notebook's comm and over a socket. */
function keepLooking(ui) {
  let lookedAt = 0;
  let isWaiting = false;
  const timer = setInterval(async () => {
    if (isWaiting || !ui.root.isConnected || Date.now() - lookedAt < LOOK_EVERY[ui.model.get("state").pace]) return;
    isWaiting = true;
    lookedAt = Date.now();
    await ask(ui, "look", {});
    isWaiting = false;
  }, LOOK_EVERY.busy);
  ui.onClose(() => clearInterval(timer));
}

function startDesk(ui) {
  ui.local.asked = [];
  ui.local.stage = h("div.c-desk", {
    onclick: (event) => tapped(ui, event),
    onsubmit: (event) => submitted(ui, event),
    onchange: (event) => changed(ui, event),
  });
  ui.root.prepend(ui.local.stage);
  onMessage(ui, (message) => hearPython(ui, message));
  keepLooking(ui);
  if (ui.model.get("state").isAlone) {
    ui.root.classList.add("c-alone");
    followAddress(ui);
  }
}

export default widget("teacher", drawDesk, startDesk);
