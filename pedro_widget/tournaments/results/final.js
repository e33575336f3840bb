// Plays the steps that final.py wrote. It knows no rule.
/** @returns {HTMLInputElement} */
const find = (selector) => document.querySelector(`#final ${selector}`);
const { beats, art, backdrop, seats } = JSON.parse(find("script").textContent);
const [slider, playButton, fast] = ["input", "#play", "#fast"].map(find);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const last = beats.length - 1;

find(".board").insertAdjacentHTML("beforeend", backdrop);
const layer = find(".board").lastElementChild;
layer.ariaHidden = "true";
const cast = layer.appendChild(document.createElementNS(layer.namespaceURI, "g"));

let at = 0;
let playing = false;
let run = 0; // Any press ends the run before it.

const pace = () => (fast.ariaPressed === "true" ? 0.3 : 1);
const wait = (ms) => new Promise((done) => setTimeout(done, ms * pace()));
const placed = ([x, y, across, down, turn]) => ({ transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${across}, ${down})` });

function shoot({ sprites, ms }) {
  cast.innerHTML = sprites.map(([number]) => `<g>${art[number]}</g>`).join("");
  sprites.forEach(([, ...places], n) => {
    Object.assign(/** @type {SVGElement} */ (cast.children[n]).style, placed(places.at(-1)));
    if (places.length > 1) cast.children[n].animate(places.map(placed), ms * pace());
  });
}

/** Whether it got to the step's end with no press in between. */
async function show(step, moving) {
  const mine = ++run;
  slider.valueAsNumber = at = Math.max(0, Math.min(step, last));
  const beat = beats[at];
  playing &&= at < last;
  playButton.textContent = playing ? "Pause" : at < last ? "Play" : "Again";
  find(".words").innerHTML = beat.words;
  find(".seats").innerHTML = beat.seats.map((number) => seats[number]).join("");
  for (const shot of moving && !calm.matches ? beat.shots : beat.shots.slice(-1)) {
    shoot(shot);
    await wait(shot.ms);
    if (mine !== run) return false;
  }
  await wait(600 + 8 * find(".words").textContent.length);
  return mine === run;
}

function go(step, moving = false) {
  playing = false;
  show(step, moving && step <= last);
}

async function playOrPause() {
  if (playing) return go(at);
  playing = true;
  let step = at < last ? at + 1 : 0;
  while ((await show(step++, true)) && playing);
}

playButton.onclick = playOrPause;
find("#back").onclick = () => go(at - 1);
find("#next").onclick = () => go(at + 1, true);
slider.oninput = () => go(slider.valueAsNumber);
fast.onclick = () => (fast.ariaPressed = String(fast.ariaPressed !== "true"));
addEventListener("keydown", (event) => {
  const inSight = Math.abs(find(".board").getBoundingClientRect().top) < innerHeight / 2;
  const id = { ArrowLeft: "#back", ArrowRight: "#next", " ": "#play" }[event.key];
  const taken = event.altKey || event.metaKey || (id === "#play" && document.activeElement.closest("button"));
  if (!inSight || !id || taken) return;
  event.preventDefault();
  find(id).click();
});
go(0);
