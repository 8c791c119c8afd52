const { pictures, moments } = JSON.parse(document.getElementById("replay").textContent);
const [table, says, back, watch, next, position] = ["table", "says", "back", "watch", "next", "position"].map(
  (id) => document.getElementById(id),
);
const last = moments.length - 1;
let now = 0;
let timer = null;

function show(number) {
  now = Math.max(0, Math.min(number, last));
  const moment = moments[now];
  table.innerHTML = pictures[moment.table];
  says.textContent = moment.says;
  document.querySelectorAll(".seat").forEach((seat, n) => {
    seat.classList.toggle("acting", n === moment.seat);
    seat.querySelector(".score").textContent = moment.wins[n];
    seat.querySelector(".hand").innerHTML = moment.hands[n].map((tile) => pictures[tile]).join("");
  });
  position.value = now;
  back.disabled = now === 0;
  next.disabled = now === last;
  if (now === last) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  watch.textContent = watch.dataset.watch;
}

function play() {
  show(now === last ? 0 : now + 1);
  if (now === last) return;
  timer = setInterval(() => show(now + 1), 1500);
  watch.textContent = watch.dataset.pause;
}

function goTo(number) {
  pause();
  show(number);
}

position.max = last;
position.oninput = () => goTo(Number(position.value));
back.onclick = () => goTo(now - 1);
next.onclick = () => goTo(now + 1);
watch.onclick = () => (timer ? pause() : play());
goTo(0);
