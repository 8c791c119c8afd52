const PING = 4000; // milliseconds
// This tab's game is in sessionStorage, for a reload. Every unfinished game is in localStorage, under its id.
const STORE = "compino-play";

function drawLobby(state, ui) {
  ui.root.classList.toggle("c-playing", Boolean(state.keep));
  return state.keep ? playing(state, ui) : choices(state, ui);
}

function arrive(ui) {
  ui.local.names = [];
  watchAnswers(ui);
  const pings = setInterval(() => ui.send("ping"), PING);
  ui.onClose(() => clearInterval(pings));
  const kept = stored(() => JSON.parse(sessionStorage.getItem(STORE)));
  if (kept) resume(kept, ui);
}

/** Storage may be switched off, full or damaged. Gives undefined then. */
function stored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function playing({ words, keep, replaces }, ui) {
  const isKept = stored(() => {
    const text = JSON.stringify({ ...keep, when: Date.now() });
    sessionStorage.setItem(STORE, text);
    if (keep.listed) localStorage.setItem(`${STORE} ${keep.id}`, text);
    else localStorage.removeItem(`${STORE} ${keep.id}`);
    // Another tab may have played on under the old id since.
    const old = JSON.parse(localStorage.getItem(`${STORE} ${replaces}`));
    if (old && old.when <= ui.local.continued) localStorage.removeItem(`${STORE} ${replaces}`);
    return true;
  });
  function leave() {
    stored(() => sessionStorage.removeItem(STORE));
    ui.send("back");
  }
  return [h("div.c-row", {}, button("back", words.back, leave)), !isKept && note("bad", words.full)];
}

function resume(kept, ui) {
  ui.local.continued = kept.when;
  ui.send("continue", { kept });
}

/** On a shared computer a game is only ever offered, under its players' names: none opens unasked. */
function unfinished({ words, load }, ui) {
  const keys = stored(() => Object.keys(localStorage).filter((key) => key.startsWith(`${STORE} `))) ?? [];
  const games = keys.map((key) => stored(() => JSON.parse(localStorage.getItem(key)))).filter((kept) => kept?.id);
  games.sort((one, other) => other.when - one.when);

  function row(kept, place) {
    const when = new Date(kept.when).toLocaleString(ui.root.lang, { dateStyle: "short", timeStyle: "short" });
    const label = [h("span", {}, kept.names), h("small.c-soft", {}, `${kept.about} · ${when}`)];
    function ask() {
      ui.local.asked = ui.local.asked === kept.id ? null : kept.id;
      ui.redraw();
    }
    function forget() {
      localStorage.removeItem(`${STORE} ${kept.id}`);
      ask();
    }
    return h("div.c-stack", {},
      h("div.c-seat.c-kept", {},
        button(`continue-${place}`, label, () => resume(kept, ui)),
        button(`forget-${place}`, "✕", ask, { "aria-label": words.forget.replace("{names}", () => kept.names) })),
      ui.local.asked === kept.id && button("sure", words.sure, forget));
  }

  return [
    games.length > 0 && section(words.unfinished, h("div.c-seats", {}, games.map(row))),
    h("div.c-row", {}, button("load", load.name, () => chooseSave(ui, load.values.most))),
  ];
}

function choices(state, ui) {
  const { words } = state;
  const start = () => ui.send("start", { names: state.seats.map((_, seat) => ui.local.names[seat] ?? "") });
  return [
    h("div.c-felt.c-row.c-heading", {},
      h("div.c-name", { role: "heading", "aria-level": 1 }, words.title),
      h("div.c-row", {}, state.languages.map(({ code: language, name, tag }) =>
        option(language, name, tag === ui.root.lang, () => ui.send("language", { language }), tag)))),
    unfinished(state, ui),
    section(words.game, h("div.c-games", {}, state.games.map(({ id, title, tile }) =>
      option(id, [picture(tile, ""), title], id === state.game, () => ui.send("game", { game: id }))))),
    section(words.rules, h("div.c-row", {}, state.rule_sets.map((title, rules) =>
      option(`rules-${rules}`, title, rules === state.rules, () => ui.send("rules", { rules }))))),
    section(words.length, h("div.c-row", {}, menu("length", words.length, Object.entries(state.lengths), state.length,
      (length) => ui.send("length", { length: Number(length) })))),
    section(words.players, seatRows(state, ui)),
    button("start", words.start, start, { class: "c-primary c-start", "data-autofocus": true }),
  ];
}

function option(key, label, chosen, choose, lang) {
  return button(key, label, choose, { "aria-pressed": chosen, lang });
}

function section(title, content) {
  return h("div.c-stack", { role: "group", "aria-label": title }, h("div.c-title", {}, title), content);
}

function seatRows(state, ui) {
  const kinds = state.seats.map(({ kind }) => kind);
  const change = (seats) => ui.send("seats", { seats });

  function row({ kind, name, team }, seat) {
    const label = (word) => state.words[word].replace("{n}", seat + 1);
    function remove() {
      ui.local.names.splice(seat, 1);
      change(kinds.filter((_, other) => other !== seat));
    }
    return h("div.c-seat", {},
      team && h("span.c-label", {}, team),
      h("input.c-input", {
        key: `name-${seat}`,
        value: ui.local.names[seat],
        placeholder: name,
        maxlength: state.longest,
        "aria-label": label("name"),
        oninput: (event) => (ui.local.names[seat] = event.target.value),
      }),
      menu(`kind-${seat}`, label("kind"), Object.entries(state.kinds), kind,
        (chosen) => change(kinds.map((old, other) => (other === seat ? chosen : old)))),
      state.can_remove && button(`remove-${seat}`, "✕", remove, { "aria-label": label("remove") }));
  }

  return h("div.c-seats", {},
    state.seats.map(row),
    state.can_add && button("add", state.words.add, () => change([...kinds, "random"])));
}

export default widget("lobby", drawLobby, arrive);
