// One open notebook: it asks Python what the notebook is, runs the course's own cells, and keeps the record.

import { Bar } from "./bar.js";
import { Cells } from "./cells.js";
import { h } from "./element.js";
import { File } from "./file.js";
import { dropDeadWidgets, isCode, outline, setCells } from "./jupyter.js";
import { addKeys } from "./keys.js";
import { Lead } from "./lead.js";
import { lessons } from "./lessons.js";
import { fitFrame } from "./narrow.js";
import { holdInSight } from "./place.js";
import { marksOf } from "./progress.js";
import { admit, isSomeoneElses } from "./pupils.js";
import { Python } from "./python.js";
import { Record } from "./record.js";
import { Runs } from "./runs.js";
import { StepBar } from "./step_bar.js";
import { Steps } from "./steps.js";

const theme = h("style", {});

export class Lesson {
  words = globalThis.compinoHost?.words();
  /** Python's answer to `open`. */
  plan = null;
  record = null;
  problem = "";
  /** The id of the cell that she touched last. */
  place = null;
  touchedAt = Date.now();
  #drawing = 0;
  #marksShown = "";
  #letGo = () => {};

  constructor(panel) {
    Object.assign(this, { panel, notebook: panel.content, model: panel.model });
    lessons.set(panel, this);
    // Drawing only the cells in sight makes the page jump when a widget changes height.
    this.notebook.notebookConfig = { ...this.notebook.notebookConfig, windowingMode: "none" };
    this.file = new File(panel, {
      onLocked: (setAsideAs) => this.#giveWay(setAsideAs),
      onStale: () => this.reopen(),
      onStatus: () => this.draw(),
    });
    this.python = new Python(this, {
      onNew: (visit) => this.#open(visit),
      onNone: () => globalThis.compinoHost || (this.state = "plain"),
      onRemember: (path, value) => this.#remember(path, value),
      onWrite: (id, source) => this.#give(id, source),
      onSuperseded: () => this.file.save().then(() => this.file.lock()),
    });
    Object.assign(this, { runs: new Runs(this), lead: new Lead(this), steps: new Steps(this) });
    Object.assign(this, { bar: new Bar(this), stepBar: new StepBar(this), cells: new Cells(this) });
    addKeys(this);
    this.#listen();
    if (globalThis.compinoHost || this.model.getMetadata("compino")) this.#dropDeadWidgets();
    this.#begin();
  }

  /** "waking", "alive", "plain" (not the course's) or "elsewhere" (another tab has it). */
  get state() {
    return this.panel.node.dataset.compino;
  }

  set state(state) {
    this.panel.node.dataset.compino = state;
    this.file.isOpening = state === "waking";
    this.panel.toggleClass("l-lesson-page", this.isDressed);
    this.panel.toggleClass("l-has-way-home", Boolean(this.plan?.home) && this.#keepsRecord);
    if (state === "plain") this.steps.read(null);
    fitFrame();
    this.drawNow();
  }

  /** On a host page, which has no toolbar, even a stranger's notebook needs the buttons. */
  get isDressed() {
    return this.state !== "plain" || Boolean(globalThis.compinoHost);
  }

  get hasHome() {
    return Boolean(globalThis.compinoHost || this.plan?.home);
  }

  get name() {
    return this.record?.stored.name ?? this.hostsPupil ?? "";
  }

  get hostsPupil() {
    return globalThis.compinoHost?.pupil(this.panel.context.path) ?? null;
  }

  get languageTag() {
    return this.plan?.languageTag ?? document.documentElement.lang;
  }

  draw() {
    this.#drawing ||= setTimeout(() => this.drawNow(), 50);
  }

  drawNow() {
    clearTimeout(this.#drawing);
    this.#drawing = 0;
    if (this.panel.isDisposed) return;
    const lead = this.lead.now;
    const wasMoved = this.steps.settle(lead);
    this.panel.toggleClass("l-projector", lead.isProjector);
    this.cells.draw();
    this.bar.draw(lead);
    this.stepBar.draw(lead);
    if (wasMoved) this.stepBar.showStart();
    this.lead.showHeld(lead);
    this.lead.report();
    if (!this.#keepsRecord) return;
    this.python.tell("follow", { left_out: this.steps.leftOut, puzzles: Object.fromEntries(this.steps.puzzles), held: lead.held });
    this.#followMarks();
  }

  get #keepsRecord() {
    return ["lesson", "handout"].includes(this.plan?.kind) && !this.file.isLocked;
  }

  #followMarks() {
    const marks = marksOf(this);
    if (this.file.isTouched) this.record.noteStanding(marks, this, this.steps.view);
    const shown = JSON.stringify([...marks]);
    if (this.state !== "alive" || shown === this.#marksShown) return;
    this.#marksShown = shown;
    this.runs.runUnseen(/^progress\(/);
  }

  #listen() {
    const { panel, model } = this;
    model.contentChanged.connect(() => this.draw(), panel);
    for (const type of ["pointerdown", "keydown", "input"]) this.notebook.node.addEventListener(type, (event) => this.#touch(event), true);
    panel.disposed.connect(() => {
      lessons.delete(panel);
      this.file.close();
    });
  }

  #touch({ target }) {
    const cell = this.cells.holding(target);
    if (!cell) return;
    this.file.isTouched = true;
    this.place = cell.model.id;
    this.touchedAt = Date.now();
    this.steps.noteWorkIn(cell);
    this.draw();
  }

  /** Her step is worth saving, but a teacher who leafs through a pupil's file changes nothing. */
  noteReading() {
    this.file.isTouched ||= Boolean(globalThis.compinoHost || (this.plan?.owner && !isSomeoneElses(this)));
  }

  showPlace(id = this.place ?? this.model.getMetadata("compino")?.record?.standing?.place) {
    this.#letGo();
    this.#letGo = holdInSight(this.panel, () => this.cells.withId(id));
  }

  forgetPlace() {
    this.#letGo();
    this.place = "";
  }

  #dropDeadWidgets() {
    this.notebook.widgets.filter(isCode).forEach(dropDeadWidgets);
  }

  #begin() {
    this.steps.recall(this.model.getMetadata("compino"));
    this.showPlace();
    this.state = "waking";
    this.python.wake();
  }

  async #open(visit) {
    const { python, panel } = this;
    this.state = "waking";
    const notebook = outline(this.model);
    const values = { notebook, path: panel.context.path, pupil: this.hostsPupil, is_hosted: Boolean(globalThis.compinoHost), is_projector: this.lead.now.isProjector };
    const { value: plan, problem = "", isUnanswered } = await visit.call("open", values);
    if (visit !== python.visit || (isUnanswered && this.plan)) return;
    // An upgrade made from older text would lose what she typed while Python was starting.
    if (plan && JSON.stringify(outline(this.model).cells) !== JSON.stringify(notebook.cells)) return python.endVisit(), python.wake();
    Object.assign(this, { plan, problem, record: null });
    this.runs.forget();
    if (plan) return this.#follow(plan, visit);
    this.state = "plain";
    python.markSetUp();
  }

  async #follow(plan, visit) {
    const { python } = this;
    this.words = plan.words;
    theme.textContent ||= plan.theme;
    document.head.prepend(theme);
    this.#dropDeadWidgets();
    setCells(this.model, plan.cells);
    this.record = new Record(this.model, plan.stamp);
    this.steps.read(plan.stamp);
    const code = this.notebook.widgets.filter(isCode);
    for (const cell of code) cell.removeClass("l-ran");
    this.drawNow();
    this.#marksShown = JSON.stringify([...marksOf(this)]);
    if (!(await admit(this))) return;
    if (plan.kind === "handout") python.markSetUp();
    for (const cell of code) {
      if (visit !== python.visit) return;
      if (!cell.isDisposed && this.cells.runsUnasked(cell)) await this.runs.execute(cell);
      if (cell.model?.id === "setup" && visit === python.visit) python.markSetUp();
    }
    if (visit !== python.visit) return;
    python.markSetUp();
    if (!this.file.isTouched) this.model.dirty = false;
    this.state = "alive";
  }

  #remember(path, value) {
    this.record?.set(path, value);
    if (path[0] === "exercises") this.file.save(); // at once: she may leave as soon as she has seen the verdict
  }

  async hint(exerciseId) {
    const hints = await this.python.ask("hint", { exercise_id: exerciseId });
    if (hints) this.plan.hints[exerciseId] = hints;
    this.drawNow();
  }

  /** Takes her name, or in a handout her id. */
  async sign(name) {
    this.file.isTouched = true;
    await this.python.whenSetUp();
    const changes = await this.python.ask("sign", { name, notebook: outline(this.model) });
    for (const [id, source] of Object.entries(changes ?? {})) this.#give(id, source);
    await this.runs.runUnseen(/^(my_tiles|progress)\(/);
  }

  /** Changes a given cell, which stays as trusted as it was. */
  #give(id, source) {
    const guide = this.cells.guideWithId(id);
    if (guide) guide.source = source;
    this.cells.withId(id)?.model.sharedModel.setSource(source);
    this.file.isTouched = true;
    this.file.save();
  }

  #giveWay(setAsideAs) {
    this.python.endVisit();
    this.setAsideAs = setAsideAs;
    this.state = "elsewhere";
  }

  /** Goes on from the stored file, which another tab has changed. */
  async reopen() {
    this.python.endVisit();
    Object.assign(this, { place: null, plan: null, record: null });
    this.runs.forget();
    this.notebook.mode = "command";
    await this.file.revert();
    this.#begin();
  }
}
