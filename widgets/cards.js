function drawCards(state, ui) {
  return [
    h("div.c-title", {}, state.title),
    h("div.c-felt.c-deck", { tabindex: 0 }, state.tiles.map((tile) => picture(tile.svg, tile.name))),
    h("div.c-row", {},
      button("colour", state.colour, () => ui.send("save", { colour: true }), { class: "c-primary" }),
      button("mono", state.mono, () => ui.send("save", { colour: false }))),
  ];
}

export default widget("cards", drawCards, watchAnswers);
