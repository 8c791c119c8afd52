// What passes between the page and Python besides clicks: signs of life, and files.

const PATIENCE = 6000; // milliseconds; the hard robot may think for a few seconds on a phone

function onMessage(ui, hear) {
  ui.model.on("msg:custom", hear);
  ui.onClose(() => ui.model.off("msg:custom", hear));
}

/** Python answers every click. Says so on the page while an answer is overdue, and downloads what "save" gives. */
function watchAnswers(ui) {
  const send = ui.send;
  const warning = h("div.c-silence", { role: "alert" });
  let timer = null;
  let asked = false;
  function warn(action) {
    warning.replaceChildren(note("bad", ui.model.get("state").silence));
    // A robot that waits for a long cell must not pull the page away from it.
    if (action !== "tick") warning.scrollIntoView({ block: "nearest" });
  }
  ui.send = (action, values) => {
    // A table reports its width while the cells below it are still running.
    if (action !== "resize") timer ??= setTimeout(() => warn(action), PATIENCE);
    if (warning.hasChildNodes() && !["resize", "ping"].includes(action)) warn(action);
    asked ||= action === "save";
    send(action, values);
  };
  onMessage(ui, ({ answered, file }) => {
    // Another view of the same widget hears the file too.
    if (file && asked) saveAs(ui, decoded(file), file.name);
    if (file) asked = false;
    if (!answered) return;
    clearTimeout(timer);
    timer = null;
    warning.replaceChildren();
  });
  ui.onClose(() => clearTimeout(timer));
  ui.root.prepend(warning);
}

/** A blob as base64, for Python. */
function encoded(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** A file from Python's `hand_over`, as a blob. */
function decoded(file, type = file.type) {
  return new Blob([Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0))], { type });
}

function addressOf(ui, blob) {
  const address = URL.createObjectURL(blob);
  ui.onClose(() => URL.revokeObjectURL(address));
  return address;
}

function saveAs(ui, blob, name) {
  h("a", { href: addressOf(ui, blob), download: name }).click();
}

/** Asks for a saved game, and hands it to Python's `do_load`. One past the limit is named, but not read. */
function chooseSave(ui, mostBytes) {
  async function send(file) {
    ui.send("load", { name: file.name, base64: file.size > mostBytes ? null : await encoded(file).catch(() => "") });
  }
  // Safari forgets an input that is not in the page.
  ui.local.chooser?.remove();
  ui.local.chooser = h("input", { type: "file", hidden: true, onchange: ({ target }) => target.files[0] && send(target.files[0]) });
  ui.root.append(ui.local.chooser);
  ui.local.chooser.click();
}
