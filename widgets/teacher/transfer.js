// Talking to Python: jobs that take a while, and files going each way.

const PIECE = 1 << 20; // bytes of an upload in one message
const OPENS = { pdf: "application/pdf", html: "text/html" };

function listen(ui) {
  onMessage(ui, ({ file, done, total, answered, failed }) => {
    const { local } = ui;
    if (file) local.file = file;
    if (total) showProgress(ui, done, total);
    if (answered && answered === local.asked?.action) local.asked.resolve(!failed);
  });
}

/** Sends an action, and resolves to whether it went well. */
function ask(ui, action, values) {
  return new Promise((resolve) => {
    ui.local.asked = { action, resolve };
    ui.send(action, values);
  });
}

/** One job at a time. The key says where to show its progress, or its failure. */
async function work(ui, key, job) {
  if (ui.local.busy) return;
  Object.assign(ui.local, { busy: key, failed: null, progress: {} });
  ui.redraw();
  try {
    await job();
  } finally {
    Object.assign(ui.local, { busy: null, failed: ui.model.get("error") ? key : null });
    ui.redraw();
  }
}

function showProgress(ui, value, max) {
  ui.local.progress = value ? { value, max } : {};
  Object.assign(ui.root.querySelector("progress") ?? {}, ui.local.progress);
}

async function upload(ui, field, files) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (!(await ask(ui, "start_upload", { size }))) return;
  let sent = 0;
  for (const file of files) {
    for (let at = 0; at === 0 || at < file.size; at += PIECE) {
      const bytes = file.slice(at, at + PIECE);
      const values = { name: file.name, modified: file.lastModified / 1000, first: at === 0 };
      if (!(await ask(ui, "upload", { ...values, piece: await encoded(bytes) }))) return;
      showProgress(ui, (sent += bytes.size), size);
    }
  }
  await ask(ui, "finish_upload", { field });
}

async function fetchFile(ui, place, type) {
  return (await ask(ui, "fetch", { place })) && decoded(ui.local.file, type);
}

async function download(ui, place, name) {
  const blob = await fetchFile(ui, place, "application/octet-stream");
  if (blob) saveAs(ui, blob, name);
}

async function openInTab(ui, place, name, type) {
  const tab = window.open(); // now, while the browser still credits it to the click
  if (!tab) return download(ui, place, name);
  const blob = await fetchFile(ui, place, type);
  if (!blob) return tab.close();
  if (type === OPENS.pdf) return tab.location.replace(addressOf(ui, blob));
  tab.document.title = name;
  tab.document.head.append(h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }));
  tab.document.body.append(pageFrame(ui, name, await blob.text()));
}

/** A page quotes students' work, so it never has both scripts and Jupyter's origin. Links within it need that. */
function pageFrame(ui, title, html) {
  // As in JupyterLab's viewer, a base with an address tells the page to hide its links to other files.
  const page = new Blob([html.replace("<base ", '<base href="about:blank" ')], { type: OPENS.html });
  const style = "position:fixed;inset:0;width:100%;height:100%;border:0";
  const sandbox = html.includes("<script") ? "allow-scripts" : "allow-same-origin";
  return h("iframe", { title, style, sandbox, src: addressOf(ui, page) });
}
