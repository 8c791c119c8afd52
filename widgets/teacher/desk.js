function drawDesk(state, ui) {
  const { words, tab } = state;
  const open = (name) => work(ui, "tab", () => ask(ui, "tab", { tab: name }));
  ui.speak(ui.local.busy ? words.working : state.notes.map(([, text]) => text).join("\n"));
  const desk = h("div.c-panel", {},
    h("div.c-title", { role: "heading", "aria-level": 2 }, words.title),
    h("div.c-tabs", { "data-arrows": 1 }, state.tabs.map(([name, title]) =>
      button(`tab-${name}`, title, () => open(name), { "aria-pressed": name === tab }))),
    h("p.c-soft", {}, state.about),
    PANELS[tab](state, state.panel, ui));
  ui.root.classList.toggle("c-said-above", Boolean(desk.querySelector(".c-failure")));
  return desk;
}

function start(ui) {
  ui.local.form = new Map();
  listen(ui);
}

export default widget("teacher", drawDesk, start);
