// Plays timelines over a board. art/timeline.py describes them. It knows no rule.
import { make } from "./dom.js";

const placed = ([x, y, across, down, turn]) => ({
  transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${across}, ${down})`,
});

/** The frame hears a `beat` event as each begins, and one with no detail at the end. */
export class Player {
  #frame;
  #river;
  #queue = [];
  #wake;
  #resumed;

  constructor(frame, river) {
    this.#frame = frame;
    this.#river = river;
  }

  play(timeline) {
    if (this.#queue.push(timeline) === 1) this.#run(this.#queue);
  }

  /** Go on from a beat that waits for the player. */
  resume() {
    this.#resumed = true;
    this.#wake?.();
  }

  skip() {
    if (!this.#queue.length) return;
    this.#queue = [];
    this.#wake?.();
    this.#end();
  }

  async #run(queue) {
    const going = () => queue === this.#queue;
    for (; queue.length; queue.shift()) {
      const { backdrop, art, beats, html } = queue[0];
      const cast = this.#cover(backdrop);
      for (const beat of beats) {
        this.#resumed = false;
        this.#tell({ ...beat, html });
        if (!going()) return;
        for (const { ms, sprites } of beat.shots) {
          const duration = ms * (this.#frame.closest("[data-pace]")?.dataset.pace ?? 1);
          this.#shoot(cast, art, sprites, duration);
          await this.#wait(duration);
          if (!going()) return;
        }
        if (beat.waits && !this.#resumed) await this.#wait(Infinity);
        if (!going()) return;
      }
    }
    this.#end();
  }

  /** The canvas already shows the end of the move, so the whole board is drawn over it. */
  #cover(backdrop) {
    const [cover, cast] = [make("div", { className: "pp-playback" }), make("div")];
    cover.innerHTML = this.#river() + backdrop;
    cover.ariaHidden = "true";
    cover.append(cast);
    this.#frame.querySelector(".pp-playback")?.remove();
    this.#frame.append(cover);
    return cast;
  }

  #shoot(cast, art, sprites, duration) {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    cast.style.scale = this.#frame.offsetWidth / this.#frame.style.getPropertyValue("--width");
    cast.replaceChildren();
    const pen = cast.parentNode.firstChild.cloneNode();
    pen.removeAttribute("viewBox");
    for (const [number, ...places] of sprites) {
      const sprite = cast.appendChild(make("div"));
      // The river's own element has the pen's settings.
      sprite.appendChild(pen.cloneNode()).innerHTML = art[number];
      Object.assign(sprite.style, placed(places.at(-1)));
      if (places.length > 1 && !calm) sprite.animate(places.map(placed), duration);
    }
  }

  #wait(ms) {
    return new Promise((done) => {
      this.#wake = done;
      if (ms < Infinity) setTimeout(done, ms);
    });
  }

  #end() {
    this.#frame.querySelector(".pp-playback")?.remove();
    this.#tell(null);
  }

  #tell(detail) {
    this.#frame.dispatchEvent(new CustomEvent("beat", { bubbles: true, detail }));
  }
}
