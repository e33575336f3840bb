// Short effects, made of tones and of filtered noise.

// Each voice: its kind, when it starts and how long it lasts in seconds, its first and last pitch,
// and its loudness.
const tune = (kind, step, pitches) => pitches.map((hz, n) => [kind, n * step, 2.5 * step, hz, hz, 0.2]);
const SOUNDS = {
  card: [
    ["noise", 0, 0.07, 3000, 6000, 0.35],
    ["triangle", 0.05, 0.06, 520, 380, 0.12],
  ],
  slide: [["noise", 0, 0.25, 900, 2600, 0.3]],
  step: [["sine", 0, 0.09, 300, 520, 0.2]],
  stone: [
    ["sine", 0.12, 0.13, 620, 150, 0.4],
    ["noise", 0.12, 0.05, 1800, 900, 0.2],
  ],
  splash: [
    ["noise", 0, 0.55, 2400, 300, 0.9],
    ["sine", 0, 0.2, 260, 70, 0.4],
    ["sine", 0.42, 0.08, 400, 900, 0.15],
    ["sine", 0.58, 0.08, 500, 1100, 0.12],
  ],
  bite: [0, 0.13].flatMap((at) => [
    ["square", at, 0.07, 190, 70, 0.16],
    ["noise", at, 0.05, 4000, 1500, 0.5],
  ]),
  swim: [0, 0.22, 0.44, 0.66].map((at) => ["sine", at, 0.09, 280 + 200 * at, 600 + 300 * at, 0.14]),
  whistle: [["sine", 0, 0.6, 450, 1700, 0.16]],
  tumble: [["sine", 0, 0.6, 1500, 300, 0.16]],
  win: tune("triangle", 0.11, [523, 659, 784, 659, 784, 1047]),
  lose: tune("triangle", 0.2, [392, 370, 349, 294]),
};

let audio, noise;

function source(kind) {
  if (kind !== "noise") {
    const tone = new OscillatorNode(audio, { type: kind });
    return { start: tone, end: tone, pitch: tone.frequency };
  }
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const [start, end] = [new AudioBufferSourceNode(audio, { buffer: noise }), new BiquadFilterNode(audio, { type: "bandpass" })];
  start.connect(end);
  return { start, end, pitch: end.frequency };
}

/** Browsers let sound begin only in answer to a tap or a key, so call this in one. */
function wakeSound() {
  audio ??= new AudioContext();
  audio.resume();
}

function sound(name) {
  for (const [kind, delay, length, from, to, loudness] of audio ? SOUNDS[name] : []) {
    const [{ start, end, pitch }, volume, at] = [source(kind), new GainNode(audio), audio.currentTime + delay];
    pitch.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
    volume.gain.setValueAtTime(0.001, at).linearRampToValueAtTime(loudness, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    end.connect(volume).connect(audio.destination);
    start.start(at);
    start.stop(at + length);
  }
}

/** Makes the sounds of `root` while its page has `data-sounds`. Returns a function to call after each change. */
export function voice(root) {
  const loud = () => root.querySelector("[data-sounds]");
  let cued;
  root.addEventListener("click", ({ target }) => {
    const turningOn = !loud() && target.closest(".pp-sound");
    if (loud() || turningOn) wakeSound();
    if (turningOn || (loud() && target.closest(".pp-card button"))) sound("card");
  });
  root.addEventListener("sound", ({ detail }) => loud() && sound(detail));
  return () => {
    const cue = root.querySelector("[data-cue]")?.dataset.cue;
    if (cue && cue !== cued && loud()) sound(cue);
    cued = cue;
  };
}
