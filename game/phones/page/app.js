// Which screen shows, and what becomes of each message from the console.

import { art, button, html, section } from "./dom.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { partnersScreen } from "./partners.js";
import { joinScreen, messageScreen, raceScreen, seatsScreen } from "./screens.js";
import setup from "./setup.js";
import { language, languages, say, speak } from "./words.js";

const SCREENS = { seats: seatsScreen, race: raceScreen, partners: partnersScreen };
const REFUSALS = {
  code: "code_wrong", wait: "wait", locked: "locked", full: "full", name: "no_name", taken: "taken",
  too_fast: "too_fast", too_long: "too_long", paused: "paused",
};
// A tap this soon after a new question was meant for the one before.
const SETTLING = 300;

const header = section(document.querySelector("header"));
const main = document.querySelector("main");
const notice = document.querySelector("#notice");

let view = null;
let joining = null;
let elsewhere = false;
let lost = false;
let passing = null;
let current = {};
let asked = { question: null, at: 0, answered: false };

const link = new Link({
  greeting() {
    const token = recall("token");
    if (joining) return { type: "join", ...joining, language };
    return token && !elsewhere && { type: "return", token, language };
  },
  onLost() {
    lost = true;
    draw();
  },
  onMessage(message) {
    lost = false;
    HANDLERS[message.type]?.(message);
    draw();
  },
});

const HANDLERS = {
  welcome({ token }) {
    remember("token", token);
    joining = passing = null;
    history.replaceState(null, "", "/");
  },
  view(message) {
    view = message;
    const options = view.ask?.options?.map((option) => option.id);
    const question = JSON.stringify([view.game, view.ask?.prompt, view.ask?.kind, options, view.reading]);
    if (question !== asked.question) {
      asked = { question, at: performance.now() };
      if (view.ask && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    }
    asked.answered = false;
  },
  refused({ why }) {
    asked.answered = false;
    if (why === "stranger") return leave();
    if (joining) link.close();
    joining = null;
    // Somebody else was quicker, and the next view shows that.
    if (why !== "stale") tell(REFUSALS[why] ?? "refused");
  },
  goodbye({ why }) {
    elsewhere = why === "elsewhere";
    link.close();
    if (elsewhere) return;
    leave();
    tell(why, 60000);
  },
};

function leave() {
  link.close();
  remember("token", null);
  view = null;
}

function tell(key, milliseconds = 4000) {
  const told = (passing = { key });
  setTimeout(() => {
    if (passing === told) passing = null;
    draw();
  }, milliseconds);
}

function once(message) {
  if (asked.answered || performance.now() - asked.at < SETTLING) return;
  asked.answered = link.send({ ...message, game: view.game });
}

const actions = {
  join(name, code) {
    remember("name", name);
    joining = { name, code };
    link.open();
  },
  sit: (place) => link.send({ type: "sit", place }),
  choose: (option) => once({ type: "choose", prompt: view.ask.prompt, seat: view.seat, option }),
  proceed: () => once({ type: "proceed", reading: view.reading }),
};

function playHere() {
  elsewhere = false;
  link.open();
  draw();
}

function nextLanguage() {
  speak(languages[(languages.indexOf(language) + 1) % languages.length]);
  if (view) link.send({ type: "speak", language });
  draw();
}

function screenNow() {
  if (elsewhere) return [messageScreen, { headline: say("elsewhere"), action: [say("here"), playHere] }];
  if (view) return [SCREENS[view.screen] ?? messageScreen, view];
  return recall("token") ? [messageScreen, { headline: say("connecting") }] : [joinScreen, {}];
}

function draw() {
  const [screen, content] = screenNow();
  if (screen !== current.screen || language !== current.language) {
    const node = html("div", { class: "screen" });
    current = { screen, language, update: screen(node, actions) };
    main.replaceChildren(node);
  }
  current.update(content);
  header([view?.name, view?.piece, view?.title, language], () => [
    art(view?.piece ?? "icon"),
    html("div", {}, html("b", {}, view?.name), html("small", {}, view?.title)),
    button("language", nextLanguage, say("language")),
  ]);
  const words = lost ? say("lost") : passing ? say(passing.key) : view?.paused && view.ask ? say("paused") : "";
  if (notice.textContent !== words) notice.textContent = words;
  document.documentElement.lang = language;
  document.body.style.setProperty("--own", `var(--${view?.piece ?? "violet"})`);
  document.body.classList.toggle("asked", Boolean(view?.ask));
  document.body.classList.toggle("idle", Boolean(view) && !elsewhere && (lost || Boolean(view.paused)));
}

// Scanning a new code in a tab that is open changes only the fragment.
addEventListener("hashchange", () => location.reload());
// Fetched now, since the first request after lost Wi-Fi can hang on a dead connection.
document.head.append(...setup.pictures.map((src) => html("img", { src, alt: "", hidden: true })));
link.open();
draw();
