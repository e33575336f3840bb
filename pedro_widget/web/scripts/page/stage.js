// Shows a session's page, with the board and the cards set into it. It knows nothing of the game.
import { listen } from "./controls.js";
import { dispose, fillSlots, make, morph, parse, partsOf, viewsOf } from "./dom.js";
import { fly } from "./flights.js";
import { keepFocus } from "./focus.js";
import { guardTaps } from "./guard.js";
import { watchKernel } from "./kernel.js";
import { keepKeys } from "./keys.js";
import { keepInView } from "./scroll.js";
import { voice } from "./sound.js";
import { followTheme, report, serve } from "./tab.js";

/** Says only those lines that the page before did not have. */
function announcer(live, hushed) {
  let said = [];
  return (speech) => {
    const lines = speech.split("\n");
    const news = lines.filter((line) => !said.includes(line)).join(" ");
    said = lines;
    if (hushed()) live.replaceChildren();
    if (!news) return;
    live.append(make("p", { textContent: news }));
    if (live.children.length > 4) live.firstChild.remove();
  };
}

/** Each of the `gestures` is given the page's root, and `send(act, fields)`. */
export async function render({ model, el, find }, gestures = []) {
  const root = make("div", { innerHTML: '<div class="pp-stage"></div><div class="pp-unseen" role="log"></div>' });
  const [stage, live] = root.children;
  const stop = new AbortController();
  const send = (act, fields = {}) => model.send({ act, fields });
  const hushed = () => model.get("_html").includes("data-hush"); // The device changes hands.
  const [focusKeeper, announce] = [keepFocus(root), announcer(live, hushed)];
  const [tapGuard, scroll, cue] = [guardTaps(root), keepInView(root), voice(root)];
  let views = {};
  let playing = null; // In mid-move: the HTML that stands in for each `data-part` of the page.
  let table, restoreFocus, warned, asked;

  function warn(word, reload) {
    const words = model.get("_words");
    const dismiss = () => {
      const restore = focusKeeper();
      notice.remove();
      restore();
    };
    const notice = make("div", { className: "pp-notice pp-warning", role: "alert" });
    const onclick = reload ? () => location.reload() : dismiss;
    const button = make("button", { className: "pp-button", textContent: words[reload ? "reload" : "ok"], onclick });
    notice.append(make("p", { textContent: words[word] }), button);
    root.querySelector(".pp-warning")?.remove();
    return root.appendChild(notice);
  }

  function markLanguage() {
    const lang = model.get("_lang")?.replace("_", "-");
    // A lesson's page has a language of its own, and its widgets may have others.
    if (lang && document.querySelector(".pp-page:not(:has(.page-lesson))")) document.documentElement.lang = lang;
  }

  function update() {
    const [restore, guard] = [focusKeeper(), tapGuard()];
    const next = parse(model.get("_html"));
    for (const part of next.querySelectorAll("[data-part]")) {
      if (playing) part.innerHTML = playing[part.dataset.part] ?? "";
    }
    if (!playing || playing.tip) for (const node of next.querySelectorAll("[data-playing]")) node.remove();
    morph(stage, next);
    root.classList.toggle("pp", stage.textContent !== "");
    fillSlots(stage, views);
    restore();
    scroll(Boolean(playing));
    guard();
    cue();
    const soon = playing ? undefined : stage.querySelector("[data-soon]")?.dataset.soon;
    if (soon && soon !== asked) send(soon);
    asked = soon;
  }

  const player = () => views.board?.el.player;
  function onPage() {
    const before = table;
    table = /data-table="(\d+)"/.exec(model.get("_html"))?.[1];
    if (table !== before) player()?.skip();
    update();
  }
  function onAct(element, fields) {
    const { act } = element.dataset;
    if (act === "resume") return player().resume();
    if (!element.matches(".pp-meanwhile")) player()?.skip();
    if (act !== "skip") send(act, fields);
  }
  /** In mid-move, a tap on a card picks it at once, and any other hurries the move along. */
  function onTap({ target, detail }) {
    if (!playing || target.closest("button") || !target.closest("[data-table]")) return;
    const card = target.closest("[data-card]:not(.pp-spent)")?.dataset.card;
    if (!card || playing.tip || detail > 1) return player().hurry();
    player().skip();
    stage.querySelector(`[data-card="${card}"] button`)?.click();
  }

  root.addEventListener("beat", ({ detail: beat }) => {
    // An open sheet already tells how the move ends.
    if (beat && stage.querySelector(".pp-sheet")) return player().skip();
    const before = playing;
    // The prompt stays as it was, unless the move has its own.
    playing = beat && { prompt: stage.querySelector("[data-part=prompt]")?.innerHTML, ...playing };
    const changed = Object.entries(beat?.parts ?? {});
    for (const [name, pieces] of changed) playing[name] = pieces.map((number) => beat.html[number]).join("");
    // Most beats move no button, and must leave time for their frames.
    if (!before || !playing || before.tip !== playing.tip) update();
    else for (const [name] of changed) morph(stage.querySelector(`[data-part=${name}]`), parse(playing[name]));
    fly(root, beat ?? {});
    if (beat?.say) announce(`${model.get("_speech")}\n${beat.say}`);
  });
  root.addEventListener("beforecards", () => (restoreFocus = focusKeeper()));
  root.addEventListener("aftercards", () => restoreFocus());
  listen(root, onAct, () => warn("unreadable"));
  root.addEventListener("click", onTap);
  for (const gesture of gestures) gesture(root, send);
  keepKeys(root);
  followTheme(root, stop.signal);
  watchKernel(model, root, warn, stop.signal);
  // Blocked storage is said once. Full storage is said of each new thing that is not kept.
  const refused = (why) => (why === "full" ? warn(why) : (warned ||= warn(why)));
  model.on("msg:custom", (request, buffers) => serve(request, buffers, refused));
  report((message) => model.send(message), stop.signal);

  views = await viewsOf(model, await partsOf(model, find));
  model.on("change:_html", onPage);
  model.on("change:_lang", markLanguage);
  model.on("change:_speech", () => announce(model.get("_speech")));
  el.classList.add("pp-widget");
  el.append(root);
  onPage();
  markLanguage();
  // A table in a notebook that is merely opened has nothing new to say.
  if (document.body.classList.contains("pp-page")) announce(model.get("_speech"));

  return () => {
    stop.abort();
    Object.values(views).forEach(dispose);
  };
}
