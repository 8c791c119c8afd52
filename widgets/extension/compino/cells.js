// How each cell looks: hidden or not, and with what under it. The cells that she was given cannot be lost.

import { button, fill, show } from "./dom.js";
import { fitEditor } from "./editor.js";
import { h } from "./element.js";
import { Hints } from "./hints.js";
import { insertAfter, isCode, shows, sourceOf } from "./jupyter.js";
import { outcomesOf } from "./progress.js";
import { toolsFor } from "./tools.js";

export class Cells {
  #parts = new WeakMap();
  #lastSources = new Map();

  constructor(lesson) {
    Object.assign(this, { lesson, notebook: lesson.notebook });
    this.notebook.node.addEventListener("dblclick", (event) => this.#guardProse(event), true);
  }

  withId(id) {
    return this.notebook.widgets.find((cell) => cell.model.id === id);
  }

  holding(element) {
    return this.notebook.widgets.find(({ node }) => node.contains(element));
  }

  guideWithId(id) {
    return this.lesson.plan?.guides.find((guide) => guide.id === id);
  }

  /** Until Python has answered, the file's own tags say what to hide. They never make anything run. */
  roleOf(cell) {
    const { plan, state } = this.lesson;
    const guide = this.guideWithId(cell.model.id);
    if (guide) return sourceOf(cell).trim() === guide.source.trim() ? guide.role : cell.model.type;
    const tags = plan || state === "plain" ? [] : [cell.model.getMetadata("tags")].flat();
    return ["unseen", "plain"].find((role) => tags.includes(role)) ?? cell.model.type;
  }

  runsUnasked(cell) {
    return isCode(cell) && Boolean(this.guideWithId(cell.model.id)) && ["unseen", "live"].includes(this.roleOf(cell));
  }

  draw() {
    const { runs, languageTag } = this.lesson;
    const outcomes = outcomesOf(this.lesson);
    this.#keepTypes();
    this.#keepDeleted();
    const missing = this.#missing();
    for (const cell of this.notebook.widgets) {
      const role = this.roleOf(cell);
      cell.toggleClass("l-unseen", role === "unseen");
      cell.toggleClass("l-plain", role === "plain");
      if (cell.rendered === false && this.#isProse(cell)) this.#render(cell);
      const { tools, hints, after } = this.#partsOf(cell);
      const hasTools = this.lesson.words && this.lesson.isDressed && ["code", "live"].includes(role);
      cell.toggleClass("l-explained", Boolean(hasTools) && shows(cell, this.lesson.words.explained));
      const exercise = hasTools && this.guideWithId(cell.model.id)?.exercise;
      cell.node.dataset.outcome = outcomes.get(exercise) ?? "";
      cell.toggleClass("l-stale", Boolean(hasTools) && runs.isStale(cell, outcomes.get(exercise)));
      if (cell.isPlaceholder()) continue; // it has no place for buttons yet, and asks to be drawn when it has
      if (hasTools) this.#nameEditor(cell);
      show(tools, ...(hasTools ? toolsFor(this.lesson, cell, outcomes.get(exercise)) : []));
      hints.draw(exercise, outcomes.get(exercise));
      show(after, ...(missing.get(cell) ?? []).map((guide) => this.#restoreButton(guide, cell)));
      for (const part of [tools, hints.node, after]) part.lang = languageTag;
    }
  }

  #partsOf(cell) {
    if (this.#parts.has(cell)) return this.#parts.get(cell);
    const [tools, after] = ["tools", "after"].map((name) => h(`div.compino.l-bare.l-cell-${name}`, {}));
    const hints = new Hints(this.lesson, cell);
    tools.onmousedown = (event) => event.preventDefault(); // the editor keeps the focus, and a phone its keyboard
    cell.node.dataset.cell = cell.model.id;
    cell.node.setAttribute("role", "article"); // Jupyter names each cell of its feed, and a name needs a role
    this.#parts.set(cell, { tools, hints, after });
    cell.ready.then(() => {
      cell.node.querySelector(".jp-Cell-inputWrapper")?.after(tools, hints.node);
      cell.node.append(after);
      if (cell.editor && isCode(cell)) fitEditor(cell.editor);
      this.lesson.draw();
    });
    cell.renderedChanged?.connect(() => this.lesson.draw());
    return this.#parts.get(cell);
  }

  #nameEditor(cell) {
    const { words, steps } = this.lesson;
    const title = steps.all.find(({ key }) => key === cell.node.dataset.ofStep)?.title;
    cell.editor?.editor.contentDOM.setAttribute("aria-label", title ? fill(words.editor_of, { title }) : words.editor);
  }

  /** One stray key turns an answer into prose, or prose into code. */
  #keepTypes() {
    for (const guide of this.lesson.plan?.guides ?? []) {
      const cell = this.withId(guide.id) ?? this.#renamed(guide.id);
      if (!cell || guide.role === "plain" || cell.model.type === typeOf(guide)) continue;
      const [at, source] = [this.notebook.widgets.indexOf(cell), sourceOf(cell)];
      this.notebook.model.sharedModel.deleteCell(at);
      this.#putBack(guide, this.notebook.widgets[at - 1], source);
    }
  }

  /** JupyterLab 4.4 gives a cell a new id with its new type. */
  #renamed(id) {
    const isNew = (cell) => !this.#lastSources.has(cell.model.id);
    return this.notebook.widgets.find((cell) => isNew(cell) && sourceOf(cell) === this.#lastSources.get(id));
  }

  #putBack(guide, above, source) {
    const cell = insertAfter(this.notebook, above, { id: guide.id, cell_type: typeOf(guide), source });
    if (this.runsUnasked(cell)) this.lesson.runs.run(cell);
  }

  /** What she wrote in a given cell outlasts the cell. */
  #keepDeleted() {
    const sources = new Map(this.notebook.widgets.map((cell) => [cell.model.id, sourceOf(cell)]));
    const before = this.#lastSources;
    this.#lastSources = sources;
    for (const { id, source } of this.lesson.plan?.guides ?? []) {
      if (!sources.has(id) && before.has(id) && before.get(id) !== source) this.lesson.record.set(["kept", id], before.get(id));
    }
  }

  /** The guides of deleted cells, by the cell that they followed. */
  #missing() {
    const missing = new Map();
    let last = this.notebook.widgets[0];
    for (const guide of this.lesson.plan?.guides ?? []) {
      const cell = this.withId(guide.id);
      if (guide.role === "plain" || guide.id === "setup") continue;
      if (cell) last = cell;
      else missing.set(last, missing.get(last) ?? [guide]);
    }
    return missing;
  }

  #restoreButton(guide, above) {
    const restore = () => this.withId(guide.id) || this.#putBack(guide, above, this.lesson.record.kept(guide.id) ?? guide.source);
    return button(`restore-${guide.id.replace(/[^\w-]/g, "")}`, "⟲", this.lesson.words.restore_cell, restore, { class: "l-offer" });
  }

  #isProse(cell) {
    const { plan, state } = this.lesson;
    return cell.model?.type === "markdown" && state !== "plain" && (!plan || Boolean(this.guideWithId(cell.model.id)));
  }

  #guardProse(event) {
    const cell = this.holding(event.target);
    if (cell && this.#isProse(cell)) event.stopPropagation();
  }

  #render(cell) {
    if (this.notebook.activeCell === cell) this.notebook.mode = "command";
    cell.rendered = true;
  }
}

function typeOf(guide) {
  return guide.role === "markdown" ? "markdown" : "code";
}
