// Plays timelines over a board. timeline.py describes them. It knows no rule.
// It imports nothing, since a tournament's report holds it as text.

const HURRY = 4;

const div = (properties) => Object.assign(document.createElement("div"), properties);

const placed = ([x, y, across, down, turn]) => ({ transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${across}, ${down})` });

/** The frame hears a `beat` event as each begins, one with no detail at the end, and `sound` events. */
export class Player {
  #frame;
  #river;
  #laid;
  #queue = [];
  #wake;
  #resumed;
  #hurried;
  #waiting;

  /** `river()` gives the SVG to lay under a move, unless the frame shows a bare river already. */
  constructor(frame, river = () => undefined) {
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

  /** Quicker; and if it is quick already, straight to the end. */
  hurry() {
    if (this.#waiting) return this.resume();
    if (this.#hurried) return this.skip();
    this.#hurried = true;
    this.#wake?.();
  }

  skip() {
    if (!this.#queue.length) return;
    this.#queue = [];
    this.#wake?.();
    this.#end();
  }

  get #pace() {
    return (this.#frame.closest("[data-pace]")?.dataset.pace ?? 1) / (this.#hurried ? HURRY : 1);
  }

  async #run(queue) {
    const going = () => queue === this.#queue;
    for (; queue.length; queue.shift()) {
      const { backdrop, art, beats, html } = queue[0];
      const { cast, props } = this.#cover(backdrop);
      const sprites = art.map(() => []);
      let due = performance.now(); // By the clock, so that a slow machine's turn is no longer.
      for (const beat of beats) {
        this.#resumed = false;
        const ms = this.#pace * beat.shots.reduce((sum, shot) => sum + shot.ms, 0);
        this.#tell("beat", { ...beat, html, ms });
        if (!going()) return;
        if ("prop" in beat) this.#setProp(props, beat.prop, ms);
        for (const shot of beat.shots) {
          const length = shot.ms * this.#pace;
          due = Math.max(Math.min(due, performance.now()) + length, performance.now() + length / 2);
          this.#shoot(cast, art, sprites, shot.sprites, due - performance.now());
          if (shot.sound) this.#tell("sound", shot.sound);
          if (length) await this.#wait(due - performance.now());
          if (!going()) return;
        }
        if (beat.waits && !this.#resumed) {
          [this.#waiting, this.#hurried] = [true, false];
          await this.#wait(Infinity);
          [this.#waiting, due] = [false, Infinity];
        }
        if (!going()) return;
      }
    }
    this.#end();
  }

  /** The canvas already shows the end of the move, so the whole board is drawn over it. */
  #cover(backdrop) {
    this.#layRiver();
    const cover = div({ className: "pp-playback", ariaHidden: "true", innerHTML: backdrop });
    const [cast, props] = ["pp-cast", "pp-props"].map((className) => cover.appendChild(div({ className })));
    this.#frame.querySelector(".pp-playback")?.remove();
    this.#frame.append(cover);
    // Sprites are placed in the board's own units.
    const width = cover.firstChild.getAttribute("width");
    new ResizeObserver(([{ contentRect }]) => (cast.style.scale = contentRect.width / width)).observe(cover);
    return { cast, props };
  }

  /** It stays, unseen between moves, since it takes longer to draw than all the rest. */
  #layRiver() {
    if (this.#laid === this.#river()) return;
    this.#laid = this.#river();
    this.#frame.querySelector(".pp-riverbed")?.remove();
    this.#frame.append(div({ className: "pp-riverbed", ariaHidden: "true", innerHTML: this.#laid }));
  }

  #setProp(props, prop, ms) {
    props.innerHTML = prop?.html ?? "";
    if (!prop) return;
    const [width, height] = ["--width", "--height"].map((name) => this.#frame.style.getPropertyValue(name) / 100);
    const [left, top, right, low] = prop.box;
    const box = `left:${left / width}%;top:${top / height}%;width:${(right - left) / width}%;height:${(low - top) / height}%`;
    props.style.cssText = `${box};--beat:${ms}ms`;
  }

  /** `made` keeps the elements of each piece of art, which are costly to paint. */
  #shoot(cast, art, made, sprites, duration) {
    const used = art.map(() => 0);
    for (const [depth, [number, ...places]] of sprites.entries()) {
      const sprite = (made[number][used[number]++] ??= this.#sprite(cast, art[number]));
      Object.assign(sprite.style, placed(places.at(-1)), { zIndex: depth, opacity: 1 });
      sprite.motion?.cancel();
      if (places.length > 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches)
        sprite.motion = sprite.animate(places.map(placed), duration);
    }
    for (const { style } of made.flatMap((all, number) => all.slice(used[number]))) style.opacity = 0;
  }

  #sprite(cast, art) {
    // The backdrop's own element has the pen's settings.
    const pen = Object.assign(cast.parentNode.firstChild.cloneNode(), { innerHTML: art });
    pen.removeAttribute("viewBox");
    const sprite = cast.appendChild(div());
    sprite.append(pen);
    return sprite;
  }

  #wait(ms) {
    return new Promise((done) => {
      this.#wake = done;
      if (ms < Infinity) setTimeout(done, ms);
    });
  }

  #end() {
    [this.#hurried, this.#waiting] = [false, false];
    this.#frame.querySelector(".pp-playback")?.remove();
    this.#tell("beat", null);
  }

  #tell(name, detail) {
    this.#frame.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
  }
}
