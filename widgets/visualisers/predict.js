function draw(state, ui) {
  const isFresh = Boolean(state.verdict) && !ui.local.wasAnswered;
  ui.local.wasAnswered = Boolean(state.verdict);
  return [
    state.prompt && h("p.c-prompt", {}, prose(state.prompt)),
    state.tiles.length > 0 && h("div.c-felt.c-tiles", {}, state.tiles.map((key) => art(state, key))),
    state.source && h("div.c-source", { class: state.how && "c-above-packed" }, code(state.source)),
    state.held && note("info", state.held),
    state.how && h("p.c-soft", {}, state.how),
    state.choices.length > 0 ? choices(state, ui) : guess(state, ui),
    state.verdict && note(state.verdict.mood, isFresh && state.verdict.mood === "good" && cheer(), h("b", {}, state.verdict.text)),
    state.result && result(state),
  ];
}

function choices(state, ui) {
  const choice = ({ text, isCode, tile, right, why, mine, mark, isVoted, tallies = [] }, index) => {
    // Not coloured: a green True would look like the right answer.
    const answer = tile ? art(state, tile) : isCode ? h("code.c-code", {}, text) : h("span", {}, prose(text));
    const sign = mark ? h("span.c-sign", { role: "img", "aria-label": mark }, icon(right ? "tick" : "cross")) : h("span.c-sign", { "aria-hidden": true });
    return h(
      "li.c-choice",
      { class: [mark && (right ? "c-right" : "c-wrong"), mine && "c-mine"] },
      button(`choice-${index}`, [sign, answer], () => ui.send("pick", { choice: index }), { "aria-pressed": isVoted }),
      tallies.map(({ share, text }) => h("p.c-tally", { style: `--share: ${100 * share}%` }, text)),
      why && h("p.c-why", {}, prose(why)),
    );
  };
  return [
    h("ul.c-choices", { "data-arrows": 1, class: state.how && "c-packed" }, state.choices.map(choice)),
    state.verdict && !state.how && state.choices.some(({ why }) => !why) && h("p.c-soft.c-others", {}, state.words.others),
  ];
}

function guess(state, ui) {
  const commit = () => ui.send("guess", { text: field.value });
  const field = h("input.c-input", {
    key: "guess", value: state.guess ?? ui.local.typed, readonly: state.guess !== null, "data-autofocus": true, "data-python": state.guess === null,
    autocapitalize: "off", autocomplete: "off", spellcheck: "false",
    oninput: () => (ui.local.typed = field.value),
    onkeydown: (event) => event.key === "Enter" && !event.shiftKey && commit(),
  });
  return h(
    "div.c-row",
    {},
    h("label.c-row", {}, h("span.c-label", {}, state.words.guess), field),
    state.guess === null && button("commit", state.words.commit, commit, { class: "c-primary" }),
  );
}

function result(state) {
  const { output, problem, reduction: steps } = state.result;
  return h(
    "div.c-card.c-stack",
    {},
    h("div.c-label", {}, state.words.shows),
    h("div.c-output", {}, output ? code(output) : state.words.nothing),
    steps.length > 0 && stepsInRow(state, steps),
    problem && h("p", {}, prose(problem)),
  );
}

export default visualiser("predict", draw);
