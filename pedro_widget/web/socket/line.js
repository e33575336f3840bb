// Joins the stage to the server by a websocket, and finds the server again when that is lost.
import { mount } from "./widgets.js";

const [FULL, OUTDATED] = [4001, 4002]; // why hosts/socket/room.py closed it
const UNANSWERED = 10_000;
const UNHEARD = 25_000; // The server says something every 7 seconds.
const RETRY = { soon: 250, late: 2000, full: 5000 };

const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export async function start({ socket: path, cards, words }) {
  const loading = document.getElementById("page-loading");
  const address = new URL(path, location.href.replace(/^http/, "ws"));
  let socket, alarm, retry, lostAt, live, canvasReady;

  function expectWithin(patience) {
    clearTimeout(alarm);
    alarm = setTimeout(lose, patience);
  }

  /** A click that nobody hears is dropped: by the time of an answer, the table may have moved on. */
  function send(said) {
    if (said.message.blank) canvasReady = said;
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(said));
    if (!socket.awaited) expectWithin(said.message.fields?.file ? 6 * UNANSWERED : UNANSWERED);
    socket.awaited = true;
  }

  function hear({ data }) {
    socket.awaited = false;
    expectWithin(UNHEARD);
    for (const message of JSON.parse(data)) {
      if (!live && message.to === "stage" && message.set) {
        [live, lostAt] = [true, undefined];
        loading.remove();
        trouble("");
      }
      deliver(message, message.bytes && [bytesOf(message.bytes)]);
    }
  }

  function hangUp() {
    for (const timer of [alarm, retry]) clearTimeout(timer);
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    live = false;
  }

  function lose({ code } = { code: 0 }) {
    hangUp();
    if (code === OUTDATED) return location.reload();
    lostAt ??= Date.now();
    loading.classList.toggle("page-full", code === FULL);
    loading.classList.toggle("page-stuck", code !== FULL);
    if (code === FULL) document.body.append(loading);
    trouble("rejoining");
    const wait = code === FULL ? RETRY.full : Date.now() - lostAt < 30_000 ? RETRY.soon : RETRY.late;
    retry = setTimeout(connect, wait * (1 + Math.random()));
  }

  /** Each connection is a new session, which is told all that a page tells when it loads. */
  function connect() {
    socket = Object.assign(new WebSocket(address), { onmessage: hear, onclose: lose });
    socket.onopen = () => {
      dispatchEvent(new Event("popstate"));
      if (canvasReady) send(canvasReady);
    };
    expectWithin(UNANSWERED);
  }

  // A canvas would keep the stand-in letters that it was painted with.
  await document.fonts.load("1em pp-Fredoka");
  const blank = { _html: "", _speech: "", _words: words[window.pedroLanguage], _lang: window.pedroLanguage };
  const { el, deliver, trouble } = await mount(blank, cards, send);
  document.querySelector("main").append(el);
  // A page in the browser's cache would keep its socket, and so seem to be here.
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  connect();
}
