// The controls for the steps that final.py wrote.
import { Player } from "./player.js";

/** @returns {HTMLInputElement} */
const find = (selector) => document.querySelector(`#final ${selector}`);
const { beats, art, backdrop, seats } = JSON.parse(find("script").textContent);
const [board, slider, playButton, fast] = [".board", "input", "#play", "#fast"].map(find);
const player = new Player(board);
const last = beats.length - 1;

let at = 0;
let playing = false;

/** Plays from one step to another, and stays there. */
function show(from, to, moving) {
  const played = beats.slice(from, to + 1).map((beat, n) => {
    return { ...beat, shots: beat.shots.slice(moving ? 0 : -1), step: from + n, waits: from + n === to };
  });
  playing = from < to;
  player.skip();
  player.play({ beats: played, art, backdrop });
}

function go(wanted, moving = false) {
  const step = Math.max(0, Math.min(wanted, last));
  show(step, step, moving && step === wanted);
}

board.addEventListener("beat", ({ detail: beat }) => {
  if (!beat) return;
  slider.valueAsNumber = at = beat.step;
  playing &&= at < last;
  playButton.textContent = playing ? "Pause" : at < last ? "Play" : "Again";
  find(".words").innerHTML = beat.words;
  find(".seats").innerHTML = beat.seats.map((number) => seats[number]).join("");
});
playButton.onclick = () => (playing ? go(at) : show(at < last ? at + 1 : 0, last, true));
find("#back").onclick = () => go(at - 1);
find("#next").onclick = () => go(at + 1, true);
slider.oninput = () => go(slider.valueAsNumber);
fast.onclick = () => {
  const quick = fast.ariaPressed !== "true";
  [fast.ariaPressed, board.dataset.pace] = [String(quick), quick ? "0.3" : "1"];
};
addEventListener("keydown", (event) => {
  const inSight = Math.abs(board.getBoundingClientRect().top) < innerHeight / 2;
  const id = { ArrowLeft: "#back", ArrowRight: "#next", " ": "#play" }[event.key];
  const taken = event.altKey || event.metaKey || (id === "#play" && document.activeElement.closest("button"));
  if (!inSight || !id || taken) return;
  event.preventDefault();
  find(id).click();
});
go(0);
