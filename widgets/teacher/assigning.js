PANELS.assigning = (state, panel, ui) => {
  const { words, kind, classes, question } = panel;
  const choose = (values) => ui.send("choose", values);
  const boxes = kind === "again" ? studentBoxes(panel) : exerciseBoxes(panel);
  const classBoxes = classes.map((name) => [name, `for-${name}`, name, classes.length === 1]);
  const ticked = (all) => all.filter(([, key, , first]) => held(ui, key, first)).map(([value]) => value);
  const values = (answer = "") => () => ({
    classes: ticked(classBoxes), ticked: [...new Set(ticked(boxes))], title: held(ui, "title", ""), answer,
  });
  return [
    h("ol.c-steps", {},
      step(words.what, h("div.c-ticks", { role: "radiogroup", "aria-label": words.what },
        panel.kinds.map(([name, title, about]) =>
          tick(`kind-${name}`, h("span", {}, h("b", {}, title), h("small.c-soft", {}, about)), name === kind,
            () => choose({ kind: name }), { type: "radio" })))),
      kind === "again"
        ? step(words.firstTry,
          h("div.c-row", {}, menu("first-try", words.firstTry, [["", state.words.choose], ...panel.firstTries],
            panel.firstTry, (key) => choose({ first_try: key }))),
          tickList(ui, words.firstTry, boxes))
        : [
          step(state.words.lesson,
            h("div.c-row", {}, menu("lesson", state.words.lesson, panel.lessons, panel.lesson,
              (value) => choose({ number: Number(value) }))),
            exerciseLists(panel, ui)),
          step(words.classes,
            classes.length ? tickList(ui, words.classes, classBoxes) : note("info", state.words.noClasses)),
        ]),
    folding(ui, "more", words.more,
      textBox(ui, "title", words.title, "", { maxlength: 100 }),
      kind === "lesson" && [h("strong", {}, state.fields.own.label), fileField(state, ui, "own")]),
    question
      ? [note("info", question),
        h("div.c-row", {},
          jobButton(ui, "add", words.add, "run", values("add"), { class: "c-primary", "data-autofocus": true }),
          jobButton(ui, "new", words.new, "run", values("new"), {}),
          button("cancel", state.words.cancel, () => choose({})))]
      : h("div.c-row", {}, jobButton(ui, "run", words.go, "run", values())),
    jobState(ui, "run", "add", "new"),
    outcome(state, ui),
    panel.works.length > 0 && h("label.c-box", {}, h("span", {}, words.earlier),
      menu("earlier", words.earlier, [["", state.words.choose], ...panel.works], panel.shown,
        (key) => ui.send("show", { key }))),
  ];
};

// A box is [its value, its key, its label, whether it starts ticked].

function tickList(ui, label, boxes) {
  return h("div.c-ticks", { role: "group", "aria-label": label },
    boxes.map(([, key, text, first]) => heldTick(ui, key, text, first)));
}

function studentBoxes({ students, firstTry }) {
  return students.map(([id, label, low]) => [id, `again-${firstTry}-${id}`, label, low]);
}

function exerciseBoxes({ exercises, lesson }) {
  return exercises.flatMap(({ ticks }) => ticks.map(([id, label]) => [id, `tick-${lesson}-${id}`, label, lesson > 0]));
}

function exerciseLists(panel, ui) {
  if (panel.kind === "starred") return h("p.c-soft", {}, exerciseBoxes(panel).map(([, , label]) => label).join(" · "));
  return panel.kind === "lesson" && panel.exercises.map((lesson) => [
    panel.exercises.length > 1 && h("p.c-label", {}, lesson.title),
    tickList(ui, `${panel.words.exercises}: ${lesson.title}`, exerciseBoxes({ ...panel, exercises: [lesson] })),
  ]);
}
