// JupyterLite, started behind the contents, with one notebook open at most.

import BUILT from "./built.js";
import { ROOT, words } from "./common.js";
import { h } from "./extension/element.js";
import { LazyCells } from "./lazy_cells.js";
import { cannotLoad, fail } from "./loading.js";
import { prepareNextVisit } from "./next_visit.js";
import { lendOnePython, pythonSettings } from "./python.js";
import { trustSettings } from "./settings.js";
import { storageForJupyter } from "./store.js";

const NAME = "compino-site";
const KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel";
const here = (path) => ROOT.pathname + BUILT.folders.jupyter + path;
const starting = Promise.withResolvers();
let documents;
let lazyCells;
let panel = null;

export const jupyter = { app: null, started: starting.promise };

export function startJupyter() {
  const extension = import("./extension/plugin.js");
  extension.catch(cannotLoad);
  let scope;
  const shared = async (name) => (await Object.values(scope[name])[0].get())();
  globalThis._JUPYTERLAB = {
    [NAME]: { init: (given) => (scope = given), get: () => plugins(shared, extension).then((all) => () => all) },
  };
  document.head.append(
    h("script", { id: "jupyter-config-data", type: "application/json" }, JSON.stringify(config())),
    // Fetched together, and run in this order.
    ...["core", "bundle"].map((name) => Object.assign(h("script", { src: here(`build/notebooks/${name}.js`) }), { async: false })),
  );
}

function config() {
  return {
    ...BUILT.jupyter,
    baseUrl: here(""),
    appUrl: "/notebooks",
    fullStaticUrl: here("build"),
    fullLabextensionsUrl: here("extensions"),
    settingsUrl: here("build/schemas"),
    themesUrl: "./build/themes",
    federated_extensions: [...BUILT.jupyter.federated_extensions, { name: NAME, load: "entry.js", extension: "." }],
    settingsOverrides: words.settings,
    litePluginSettings: { [KERNEL_PLUGIN]: pythonSettings() },
  };
}

async function plugins(shared, extension) {
  const packages = (scope, names) => Promise.all(names.map((name) => shared(`@${scope}/${name}`)));
  const [{ ILocalForage }, services, { IServiceWorkerManager, ServiceWorkerManager }] = await packages("jupyterlite", ["localforage", "services", "apputils"]);
  const [{ IDocumentManager }, { IMarkdownParser }, { IEditorLanguageRegistry }, { Cell }, { DefaultSchemaValidator }] =
    await packages("jupyterlab", ["docmanager", "rendermime", "codemirror", "cells", "settingregistry"]);
  trustSettings(DefaultSchemaValidator);
  lazyCells = new LazyCells(Cell);

  // Jupyter's own would reach her files through the worker, and unregister it at the next visit, network or not.
  class ForInputAlone extends ServiceWorkerManager {
    get enabled() {
      return false;
    }

    async _unregisterOldServiceWorkers() {}
  }
  function serviceWorker(app, kernels) {
    const manager = new ForInputAlone({ contents: app.serviceManager.contents, workerUrl: `${ROOT}service-worker.js` });
    manager.registerStdinHandler("kernel", (request) => kernels.handleStdin(request));
    return manager;
  }
  async function python(app, kernelSpecs) {
    await app.activatePlugin(KERNEL_PLUGIN);
    lendOnePython(kernelSpecs, services.BaseKernel);
  }
  function notebooks(app, manager) {
    documents = manager;
    whenStarted(app).catch((error) => fail("broken", error.message));
  }
  // Jupyter would fetch these only once a lesson is on the screen, which would show its code before its text.
  function fetchEarly(_app, markdown, languages) {
    Promise.allSettled([markdown.render("."), ...["python", "markdown"].map((name) => languages.getLanguage(name))]);
  }
  return [
    await (await extension).plugin(shared),
    { id: `${NAME}:worker`, provides: IServiceWorkerManager, requires: [services.IKernelClient], activate: serviceWorker },
    { id: `${NAME}:early`, requires: [IMarkdownParser, IEditorLanguageRegistry], activate: fetchEarly },
    { id: `${NAME}:storage`, provides: ILocalForage, activate: () => ({ localforage: storageForJupyter }) },
    { id: `${NAME}:python`, requires: [services.IKernelSpecs], activate: python },
    { id: `${NAME}:notebooks`, requires: [IDocumentManager], activate: notebooks },
  ].map((plugin) => ({ ...plugin, autoStart: true }));
}

async function whenStarted(app) {
  await Promise.all([app.started, app.activatePlugin(`${NAME}:python`)]);
  await app.serviceManager.kernelspecs.refreshSpecs();
  jupyter.app = app;
  starting.resolve();
}

export function openPath() {
  return panel?.context.path;
}

export async function openNotebook(path) {
  // Whatever kernel the file names, this site has one.
  panel = documents.open(path, "Notebook", { name: BUILT.jupyter.defaultKernelName }, { ref: "_noref" });
  // Jupyter's names for these, which a screen reader speaks, are in no language pack.
  for (const node of [panel.content.node, panel.content.viewportNode]) node.setAttribute("aria-label", document.title);
  await lazyCells.open(panel, prepareNextVisit);
}

export async function closeNotebook() {
  if (!panel) return;
  await compinoLessons.save();
  const { context } = panel;
  panel.dispose();
  context.dispose();
  panel = null;
  await jupyter.app.serviceManager.sessions.shutdownAll();
}

// The browser's own menu has Copy and Paste; Jupyter's has neither.
addEventListener("contextmenu", (event) => event.stopPropagation(), true);
