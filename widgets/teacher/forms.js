// The parts of the desk's forms. What is typed or ticked waits in the page until a button sends it.

const PANELS = {}; // each panel's script adds the function that draws it

/** What a control holds: what the teacher left in it, or else its first value. */
function held(ui, key, first) {
  return ui.local.form.has(key) ? ui.local.form.get(key) : first;
}

function forgetHeld(ui, prefix) {
  [...ui.local.form.keys()].filter((key) => key.startsWith(prefix)).forEach((key) => ui.local.form.delete(key));
}

function step(title, ...children) {
  return h("li.c-card", {}, h("div.c-stack", {}, h("strong.c-step", {}, title), children));
}

function heldMenu(ui, key, label, choices) {
  return menu(key, label, choices, held(ui, key, choices[0]?.[0]), (value) => ui.local.form.set(key, value));
}

function tick(key, label, checked, change, attributes = {}) {
  const onchange = ({ target }) => change(target.checked);
  return h("label.c-tick", {}, h("input", { type: "checkbox", key, checked, onchange, ...attributes }), label);
}

function heldTick(ui, key, label, first) {
  return tick(key, label, held(ui, key, first), (on) => ui.local.form.set(key, on));
}

function textBox(ui, key, label, first, attributes = {}) {
  const oninput = ({ target }) => ui.local.form.set(key, target.value);
  return h("label.c-box", {}, h("span", {}, label),
    h("input.c-input", { type: "text", key, value: held(ui, key, first), oninput, ...attributes }));
}

function numberBox(ui, key, label, first, attributes = {}) {
  return textBox(ui, key, label, first, { class: "c-short", inputmode: "decimal", autocomplete: "off", ...attributes });
}

/** A part that opens, and stays open from one drawing to the next. */
function folding(ui, key, title, ...children) {
  const ontoggle = ({ target }) => target.isConnected && ui.local.form.set(key, target.open);
  return h("details", { open: held(ui, key, false), ontoggle },
    h("summary", { key }, title), h("div.c-stack", {}, children));
}

function fileField(state, ui, name, whenPicked = () => {}) {
  const { label, help, empty, options, picked, accept } = state.fields[name];
  const choose = (job) => {
    whenPicked();
    work(ui, name, job);
  };
  const chooser = h("input", {
    type: "file", hidden: true, key: `file-${name}`, accept, multiple: name === "submissions",
    onchange: ({ target }) => target.files.length && choose(() => upload(ui, name, [...target.files])),
  });
  return [
    h("p.c-soft", {}, help),
    h("div.c-row", {},
      button(`upload-${name}`, state.words.upload, () => chooser.click(),
        { "aria-label": `${state.words.upload} ${label}` }),
      chooser,
      menu(name, label, [["", empty], ...options], picked,
        (value) => choose(() => ask(ui, "pick", { field: name, name: value })))),
    jobState(ui, name),
  ];
}

/** A button that starts a job. `values` gives what to send, at the moment of the click. */
function jobButton(ui, key, label, action, values, attributes = { class: "c-primary" }) {
  const start = () => work(ui, key, () => ask(ui, action, values()));
  return button(key, label, start, { "aria-disabled": Boolean(ui.local.busy), ...attributes });
}

/** A job's progress, or why it failed, beside the control that started it. */
function jobState(ui, ...keys) {
  const { words } = ui.model.get("state");
  if (keys.includes(ui.local.busy)) return h("progress", { "aria-label": words.working, ...ui.local.progress });
  const error = keys.includes(ui.local.failed) && ui.model.get("error");
  return error && h("div.c-failure", { role: "alert" }, note("bad", error));
}

function goButton(ui, label, values, action = "run") {
  return [h("div.c-row", {}, jobButton(ui, action, label, action, values)), jobState(ui, action)];
}

/** What the last job said, and the files that it made. */
function outcome({ notes, outputs, words }, ui) {
  const drawOutput = ({ label, name }, place) => {
    const type = OPENS[name.split(".").at(-1)];
    const key = `output-${place}`;
    const offer = (verb, take) =>
      button(`${verb}-${place}`, words[verb], () => work(ui, key, take), { "aria-label": `${words[verb]}: ${label}` });
    return h("div.c-card.c-row", {},
      h("div.c-output", {}, h("strong", {}, label), h("div.c-label", {}, name)),
      h("div.c-row", {},
        type && offer("open", () => openInTab(ui, place, name, type)),
        offer("download", () => download(ui, place, name))),
      jobState(ui, key));
  };
  return [
    notes.map(([mood, text], place) => h("div", { key: `note-${place}` }, note(mood, text))),
    outputs.length > 0 && h("div.c-outputs", {}, outputs.map(drawOutput)),
  ];
}
