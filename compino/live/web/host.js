// The site, in a live class: the door has said who she is, and her work goes to the teacher.

import { h } from "/class/element.js";
import { bring, hear, loseTouch } from "/class/leading.js";
import { offers, offersKey } from "/class/offers.js";
import { sleep, token, words } from "/class/request.js";
import { keepSeat, leaveSeat, openPath } from "/class/seat.js";
import "/class/send.js";
import { Sync, stem } from "/class/sync.js";

const SEND_EVERY = 250;
const TRY_AGAIN = 3000;
const page = { onState, onTrouble, flush, openLesson };
const troubles = {};
const toldOfCopy = new Set();

let site;
let sync;
let kept = [];
let last = null;
let savesAtLast = 0;

export default async function host(hostedSite) {
  site = hostedSite;
  site.hosted = true;
  if (!token()) return leaveSeat();
  site.on("saved", (file) => file.pupil.id === sync?.id && sync.edited(file));
  site.on("left", () => {
    site.slot.replaceChildren();
    leaveSeat({ flush: send });
  });
  keepSeat(page);
  keepSending();
}

async function keepSending() {
  for (;;) {
    const error = await send().catch((failure) => failure);
    report("sending", error);
    await sleep(error ? TRY_AGAIN : SEND_EVERY);
  }
}

async function send() {
  await sync?.send();
  for (const store of kept) await store.send();
}

async function flush() {
  await globalThis.compinoLessons?.save();
  await send();
}

function onTrouble(error, isAdrift) {
  if (error) loseTouch(isAdrift);
  report("listening", error);
}

function report(source, error) {
  const before = troubles.sending || troubles.listening;
  const silence = last ? words.offline : words.unreachable;
  troubles[source] = error && (error.status || error.hasEnded ? error.message : silence);
  const text = troubles.sending || troubles.listening;
  if (text !== before) site.tell("class", text && "bad", text);
}

function notify(text, ...buttons) {
  site.tell("activity", "info", text, [...buttons, { label: words.close }]);
}

async function onState(state) {
  if (state.waiting) return location.replace("/class/door");
  hear(state);
  if (state.isProjector) return project(state);
  if (state.id !== sync?.id) await enter(state);
  await keepUp(state);
  savesAtLast = sync.saves;
  announce(state);
  if (!last || offersKey(state) !== offersKey(last)) drawOffers(state);
  last = state;
}

async function project({ id, name }) {
  if (!site.pupil) await site.enter({ id, name });
}

/** A claim's store gives way to her own when the teacher confirms it. */
async function enter(state) {
  const entering = new Sync(site, state.id, { onCopy });
  await site.enter({ id: state.id, name: state.name }, async () => {
    const others = Sync.keptFor(site, state);
    for (const store of [entering, ...others]) await store.findUnsent();
    [sync, kept, savesAtLast] = [entering, others, 0];
    await sync.update(state, () => null);
  });
  if (last) notify(words.shownWork);
  else if (state.hasHiddenWork) notify(words.hiddenWork);
}

async function keepUp(state) {
  const path = openPath();
  const mayLackASave = sync.saves !== savesAtLast;
  if (path && state.closed.some((handout) => stem(handout) === stem(path))) {
    await site.open();
    notify(words.closed);
  } else if (path && !mayLackASave && sync.isOutdated(path, state)) {
    await site.change(() => sync.fetch(path));
    notify(words.replaced);
  }
  await sync.update(state, openPath);
  if (!openPath() && site.pupil && site.pupil.name !== state.name) await site.enter({ id: state.id, name: state.name });
}

function onCopy(path) {
  if (!toldOfCopy.has(path) && !last?.hasHiddenWork) notify(words.copy);
  toldOfCopy.add(path);
}

function announce({ open, sitAlone }) {
  const isKnown = (path) => [openPath() ?? "", ...last.open.map((each) => each.path)].some((other) => stem(other) === stem(path));
  for (const { title, path } of last ? open.filter((each) => !isKnown(each.path)) : []) {
    notify(title, { label: words.open, act: () => site.open(path) });
  }
  if (sitAlone.length > (last?.sitAlone.length ?? 0)) notify(words.sitAlone, { label: words.leave, act: site.leave });
}

function drawOffers(state) {
  site.slot.replaceChildren(h("div.compino.c-live", {}, h("div.c-body", {}, offers(state, site))));
}

/** She stays in the language, or the copy, that she has open. */
async function openLesson(call) {
  bring(call);
  site.tell("activity");
  if (!call.stems.includes(stem(openPath() ?? ""))) await site.open(call.path);
}
