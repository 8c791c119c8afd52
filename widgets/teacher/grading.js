PANELS.grading = (state, { words, works, work: chosen, ownNotebook, classes, lessons, grid }, ui) => {
  const values = () => ({
    class_name: held(ui, "own-class", classes[0] ?? ""),
    number: Number(held(ui, "own-lesson", lessons[0][0])),
    starred: held(ui, "own-starred", false),
  });
  return [
    h("ol.c-steps", {},
      step(words.work,
        h("div.c-row", {}, menu("work", words.work, [["", state.words.choose], ...works, [ownNotebook, words.ownNotebook]],
          chosen, (key) => work(ui, "work", () => ask(ui, "choose", { key })))),
        jobState(ui, "work", "tab"),
        chosen === ownNotebook && (classes.length === 0 ? note("info", state.words.noClasses) : h("div.c-row", {},
          heldMenu(ui, "own-class", words.class, classes.map((name) => [name, name])),
          heldMenu(ui, "own-lesson", state.words.lesson, lessons),
          heldTick(ui, "own-starred", words.starred, false)))),
      step(state.fields.submissions.label,
        fileField(state, ui, "submissions"),
        folding(ui, "moodle", state.fields.worksheet.label, fileField(state, ui, "worksheet")))),
    goButton(ui, words.go, values),
    outcome(state, ui),
    grid && marksGrid(grid, state, ui),
  ];
};

function marksGrid({ words, items, rows, form }, state, ui) {
  const annul = (id) => (on) => work(ui, "annul", () => ask(ui, "annul", { id, on }));
  // The form goes between two tables, so that it never scrolls sideways with them.
  const cut = form ? rows.findIndex(({ id }) => id === form.id) + 1 : rows.length;
  const table = (part, key) => part.length > 0 &&
    h("div.c-scroll", { key, role: "region", "aria-label": `${words.title}: ${part[0].name}`, tabindex: 0 },
      h("table", {},
        h("thead", {}, h("tr", {},
          h("th", { scope: "col" }, words.student),
          items.map(({ title }, place) => h("th", { scope: "col", title }, place + 1)),
          h("th", { scope: "col" }, words.mark))),
        h("tbody", {}, part.map((row) => marksRow(row, items.length, row.id === form?.id, ui)))));
  return h("div.c-card.c-stack", {},
    h("strong", {}, words.title),
    folding(ui, "annulling", words.annul,
      h("div.c-ticks", {}, items.map(({ id, title, annulled }, place) =>
        tick(`annul-${id}`, `${place + 1}. ${title}`, annulled, annul(id))))),
    jobState(ui, "annul"),
    h("p.c-soft", {}, words.help),
    table(rows.slice(0, cut), "marks"),
    form && changeForm(form, words, state, ui),
    table(rows.slice(cut), "more-marks"));
}

function marksRow({ id, name, cells, nothing, mark: [mark, look], comment }, width, isOpen, ui) {
  function toggle() {
    forgetHeld(ui, "change-");
    ui.send("student", { id: isOpen ? "" : id });
  }
  return h("tr", {},
    h("th", { scope: "row" }, button(`student-${id}`, comment ? `${name} ✎` : name, toggle,
      { class: "c-name", title: comment || id, "aria-expanded": isOpen })),
    cells
      ? cells.map(([sign, look, meaning]) => h("td", {},
        sign && h(`span.c-sign.c-is-${look}`, { role: "img", title: meaning, "aria-label": `${sign} ${meaning}` }, sign)))
      : h("td.c-soft", { colspan: width }, nothing),
    h("td", { key: `mark-${id}` }, h(`b.c-sign.c-is-${look}`, {}, mark)));
}

function changeForm({ title, fields, comment, excused, message }, words, state, ui) {
  const values = () => ({
    typed: Object.fromEntries(fields.map(({ column, typed }) => [column, held(ui, `change-of-${column}`, typed)])),
    comment: held(ui, "change-comment", comment),
    excused: held(ui, "change-excused", excused),
  });
  const toPaste = h("textarea.c-input", { key: "message", readonly: true, rows: 5, "aria-label": words.paste }, message);
  function copy() {
    toPaste.select();
    document.execCommand("copy"); // navigator.clipboard needs https
  }
  const onkeydown = ({ key, target }) =>
    key === "Enter" && target.type === "text" && work(ui, "change", () => ask(ui, "change", values()));
  return h("div.c-form.c-stack", { role: "group", "aria-label": title, onkeydown },
    h("strong", {}, title),
    h("p.c-soft", {}, words.formHelp),
    fields.map(({ column, label, typed, earned, source, notice }) => [
      numberBox(ui, `change-of-${column}`, label, typed, { placeholder: earned }),
      notice && note("info", notice),
      source && h("div.c-answer", {}, code(source)),
    ]),
    textBox(ui, "change-comment", words.comment, comment, { maxlength: 1000 }),
    heldTick(ui, "change-excused", words.excuse, excused),
    h("div.c-row", {},
      jobButton(ui, "change", words.save, "change", values),
      button("close", state.words.cancel, () => ui.send("student", { id: "" }))),
    jobState(ui, "change"),
    folding(ui, "pasting", words.paste, toPaste, h("div.c-row", {}, button("copy", words.copy, copy))));
}
