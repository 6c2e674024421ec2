// Which screen shows, and what becomes of each message from the console.

import { alongScreen, tray } from "./along.js";
import { stayAwake } from "./awake.js";
import { buttonScreen, Clock } from "./button.js";
import { comfortSheet, Wishes } from "./comfort.js";
import { countdown } from "./countdown.js";
import { art, button, html, reskin, section } from "./dom.js";
import { fit } from "./fit.js";
import { isTakingAPhoto, photoSheet, reviewSheet, writeSheet } from "./guestbook.js";
import { Link } from "./link.js";
import { meSheet } from "./me.js";
import { recall, remember } from "./memory.js";
import { partnersScreen } from "./partners.js";
import { keepsakeScreen, partyScreen, voteSheet } from "./party.js";
import { raceScreen } from "./race.js";
import { remoteSheet } from "./remote.js";
import { joinScreen, messageScreen, scannedCode, seatsScreen } from "./screens.js";
import setup from "./setup.js";
import { guardTaps, noteLayout } from "./taps.js";
import { language, languages, say, speak } from "./words.js";

const SCREENS = { seats: seatsScreen, race: raceScreen, partners: partnersScreen, party: partyScreen, keepsake: keepsakeScreen, button: buttonScreen };
// What can be opened over a screen from the header or the tray, and whether a view offers it.
const SHEETS = {
  remote: { icon: "🎛️", sheet: remoteSheet, isOffered: (shown) => shown?.host },
  me: { sheet: meSheet, isOffered: (shown) => shown?.me },
  comfort: { icon: "🌼", sheet: comfortSheet, isOffered: (shown) => shown?.comfort },
  write: { sheet: writeSheet, isOffered: (shown) => shown?.writing },
  photo: { sheet: photoSheet, isOffered: (shown) => shown?.photo },
  vote: { sheet: voteSheet, isOffered: (shown) => shown?.watch && shown.games?.length },
  review: { sheet: reviewSheet, isOffered: (shown) => shown?.hosting },
};
const REFUSALS = {
  code: "code_wrong", wait: "wait", locked: "locked", full: "full", name: "no_name", taken: "taken",
  too_fast: "too_fast", too_long: "too_long", paused: "paused", piece_taken: "piece_taken",
  cards_off: "cards_off", enough_cards: "enough_cards", unfinished: "unfinished", same_answers: "same_answers",
};
// In milliseconds.
const TRY_THE_TOKEN_EVERY = 3000;
const LONGEST_WAIT_FOR_A_REPLY = 4000;

const header = section(document.querySelector("header"));
const notice = document.querySelector("#notice");
const main = holder(document.querySelector("main"));
const sheet = holder(document.querySelector("aside"));
const showTime = countdown(document.querySelector("#countdown"), () => link.isLive && !trouble);

let view = null;
// The name and the code, from the tap on Join until its answer.
let joining = null;
// The console does not know our token. It will again, if the host continues the game that it is from.
let isStranger = false;
let isElsewhere = false;
// With no seat in a single game, they would rather play along than take one.
let isWatching = false;
let openSheet = null;
// Of a sheet that has several: the one that it was opened at, and the one that shows.
let [firstPage, page] = [null, null];
// The keys of what the notice says: while there is no connection, and for a moment.
let trouble = null;
let passing = null;
// The timer that runs from a message until its reply. Meanwhile no second one can be sent.
let awaited = null;

const link = new Link({
  greeting() {
    const token = recall("token");
    if (joining) return { type: "join", ...joining, language };
    return token && !isElsewhere && !(isStranger && document.hidden) && { type: "return", token, language };
  },
  onLost(cause) {
    trouble = isStranger && !joining ? null : cause;
    draw();
  },
  onMessage(message) {
    if (message.type === "clock") return clock.hear(message);
    if (!HANDLERS[message.type]) return;
    stopWaiting();
    HANDLERS[message.type](message);
    trouble = null;
    draw();
  },
});

const wishes = new Wishes((message) => link.send(message));

const clock = new Clock((message) => link.send(message));

const HANDLERS = {
  welcome({ token }) {
    remember("token", token);
    joining = passing = null;
    isStranger = false;
    history.replaceState(null, "", "/");
  },
  view(message) {
    if (navigator.userActivation?.hasBeenActive) buzz(message, view);
    isStranger = false;
    if (message.me?.name) remember("name", message.me.name);
    show(message);
    if (trouble) wishes.repeat(view.comfort);
  },
  refused({ why }) {
    wishes.fail();
    if (why === "stranger" || (isStranger && !joining)) {
      isStranger = true;
      link.close();
      return show(null);
    }
    if (joining) link.close();
    joining = null;
    // Somebody else was quicker, and the next view shows that.
    if (why !== "stale") tell(REFUSALS[why] ?? "refused");
  },
  goodbye({ why }) {
    isElsewhere = why === "elsewhere";
    link.close();
    // Whoever has just scanned the code of a new party needs no farewell from the last.
    if (!isElsewhere && (view || why !== "over" || !scannedCode())) tell(why, 60000);
    if (!isElsewhere) remember("token", null);
    isStranger = false;
    show(null);
  },
};

const questionOf = (shown) => JSON.stringify([shown?.game, shown?.ask?.prompt, shown?.ask?.kind]);

// One's own turn feels different from an invitation to guess.
function buzz(latest, before) {
  const puzzle = latest.along?.ask?.puzzle;
  const isCalledUp = latest.screen === "button" && before?.screen !== "button";
  if (isCalledUp || (latest.ask && questionOf(latest) !== questionOf(before))) navigator.vibrate?.([90, 70, 90]);
  else if (puzzle && puzzle !== before?.along?.ask?.puzzle) navigator.vibrate?.(40);
}

function show(latest) {
  // A host has often started the contest from the remote control, which would now cover their button.
  if (latest?.screen === "button" && view?.screen !== "button") openSheet = null;
  view = latest;
  reskin(view?.skins);
  if (openSheet && !SHEETS[openSheet].isOffered(view)) openSheet = null;
  wishes.confirm(view?.comfort);
  showTime(view);
}

function tell(key, milliseconds = 4000) {
  const told = (passing = { key });
  setTimeout(() => {
    if (passing === told) passing = null;
    draw();
  }, milliseconds);
}

function stopWaiting() {
  clearTimeout(awaited);
  awaited = null;
}

// What a tap does, after which the page is drawn again.
const drawing = (action) => (...values) => {
  action(...values);
  draw();
};

function request(message) {
  passing = null;
  if (link.send(message)) awaited = setTimeout(drawing(stopWaiting), LONGEST_WAIT_FOR_A_REPLY);
}

const actions = {
  join: drawing((name, code) => {
    remember("name", name);
    [joining, trouble] = [{ name, code }, null];
    link.open();
  }),
  sit: drawing((place) => request({ type: "sit", place })),
  give: drawing((answer) => request({ type: "choose", game: view.game, prompt: view.ask.prompt, seat: view.seat, ...answer })),
  choose: (option) => actions.give({ option }),
  proceed: drawing(() => request({ type: "proceed", game: view.game, reading: view.reading })),
  limit: drawing((limit, value) => wishes.ask(view.comfort, limit, value)),
  change: drawing((wish) => request({ type: "change", ...wish })),
  cheer: (kind) => link.send({ type: "cheer", kind }),
  guess: drawing((guess) => request({ type: "guess", game: view.game, puzzle: view.along.ask.puzzle, guess })),
  write: drawing((card) => request({ type: "write", ...card })),
  approve: drawing((id) => request({ type: "approve", id })),
  remove: drawing((id) => request({ type: "remove", id })),
  takeDown: (mark) => link.send({ type: "takedown", mark }),
  toggleWatching: drawing(() => (isWatching = !isWatching)),
  tap: (when) => link.send({ type: "tap", at: clock.at(when) }),
  steer: (key) => link.send({ type: "steer", key }),
  open: drawing((name, at = "front") => ([openSheet, firstPage, page] = [name, at, at])),
  turn: drawing((to) => (page = to)),
  close: drawing(() => {
    wishes.failed &&= openSheet !== "comfort";
    openSheet = null;
  }),
  closer: (isAsked) => button(isAsked ? "main calling" : "", actions.close, say(isAsked ? "comfort_asked" : "comfort_close")),
  drawing,
  playHere: drawing(() => {
    isElsewhere = false;
    link.open();
  }),
  nextLanguage: drawing(() => {
    speak(languages[(languages.indexOf(language) + 1) % languages.length]);
    if (view) link.send({ type: "speak", language });
  }),
};

const showTray = tray(document.querySelector("footer"), actions);

// Somebody who is choosing a seat is not disturbed.
const playsAlong = () => Boolean(view?.along?.ask) && !view.ask && !(view.places?.length && !isWatching);

function screenNow() {
  if (isElsewhere) return [messageScreen, { headline: say("elsewhere"), action: [say("here"), actions.playHere] }];
  if (playsAlong()) return [alongScreen, { ...view, piece: view.piece ?? view.face }];
  if (view) return [SCREENS[view.screen] ?? messageScreen, { ...view, isWatching }];
  if (recall("token") && !isStranger) return [messageScreen, { headline: say("connecting") }];
  return [joinScreen, { note: isStranger && say("stranger"), isJoining: Boolean(joining) && !trouble }];
}

// Keeps a screen in its node for as long as it is the same one, so that typing and choices survive.
function holder(node) {
  let current = {};
  return (screen, content) => {
    if (screen !== current.screen || language !== current.language) {
      const fresh = html("div", { class: "screen" });
      node.replaceChildren(fresh);
      current = { screen, language, update: screen?.(fresh, actions) };
    }
    current.update?.(content);
    return node;
  };
}

function drawHeader() {
  const tool = (kind, onclick, icon) => button(kind, onclick, html("i", {}, icon), say(kind));
  const offered = Object.keys(SHEETS).filter((name) => SHEETS[name].isOffered(view));
  const toggle = (name) => () => (openSheet === name ? actions.close() : actions.open(name));
  const piece = view?.piece ?? (view?.places?.length && !isWatching ? null : view?.face);
  const badge = (words) => [art(piece ?? "icon"), html("div", {}, html("b", {}, view?.name), html("small", {}, words))];
  const stars = view?.me ? `⭐ ${view.me.stars} · ` : "";
  header([view?.name, piece, view?.me ? stars : view?.title, offered, language], () => [
    // At a party one's own name is the way to one's own sheet, since a small phone has no room for both.
    ...(view?.me ? [button("me", toggle("me"), badge(`${stars}${say("me")} ▾`))] : badge(view?.title)),
    ...offered.filter((name) => SHEETS[name].icon).map((name) => tool(name, toggle(name), SHEETS[name].icon)),
    tool("language", actions.nextLanguage, "🌐"),
  ]);
}

function noticeNow() {
  if (trouble || passing) return trouble ?? passing.key;
  if (openSheet) return null;
  return wishes.failed && view?.comfort ? "comfort_missed" : view?.paused && (view.ask || playsAlong()) ? "paused" : null;
}

function draw() {
  const { body } = document;
  const isIdle = Boolean(view && (trouble || (view.paused && (!view.watch || playsAlong()))));
  const isAsked = Boolean(view?.ask || view?.reading != null) && !isIdle;
  const screen = main(...screenNow());
  screen.hidden = Boolean(openSheet);
  screen.querySelector(".act").toggleAttribute("inert", isIdle || awaited !== null);
  const isWanted = isAsked || (playsAlong() && view.along.ask.kind === "guess" && !isIdle);
  sheet(SHEETS[openSheet]?.sheet ?? null, { ...view, page, firstPage, wishes, isAsked: isWanted }).hidden = !openSheet;
  showTray(view, { isAsked: Boolean(view?.ask), isCovered: Boolean(openSheet || trouble) });
  drawHeader();
  const words = noticeNow() ? say(noticeNow()) : "";
  if (notice.textContent !== words) notice.textContent = words;
  document.documentElement.lang = language;
  body.style.setProperty("--own", `var(--${view?.piece ?? "violet"})`);
  body.dataset.screen = openSheet ?? (playsAlong() ? "along" : view?.screen) ?? "";
  body.classList.toggle("asked", Boolean(view?.ask));
  body.classList.toggle("idle", isIdle);
  body.classList.toggle("watching", !openSheet && !screen.querySelector(".table, .whole, .act button:not(.more), .act a"));
  fit();
  noteLayout();
  const isInAContest = view?.screen === "button";
  clock.keepMatched(isInAContest && !document.hidden && !trouble);
  stayAwake(Boolean(view?.along) || isInAContest);
}

guardTaps(drawing(() => tell("too_fast", 2000)));
setInterval(() => isStranger && !joining && !link.socket && link.open(), TRY_THE_TOKEN_EVERY);
addEventListener("resize", fit);
// Not on `loadingdone`, which WebKit never sends. A font that fails to load moves nothing.
document.fonts.forEach((font) => font.loaded.then(fit, () => {}));
// Whoever picks the phone up next must not find the sheet open. The camera hides the page too, but its sheet stays.
document.addEventListener("visibilitychange", drawing(() => document.hidden && !(openSheet === "photo" && isTakingAPhoto()) && (openSheet = null)));
// Scanning a new code in a tab that is open changes only the fragment.
addEventListener("hashchange", () => location.reload());
// Fetched now, since the first request after lost Wi-Fi can hang on a dead connection.
document.head.append(...setup.pictures.map((src) => html("img", { src, alt: "", hidden: true })));
link.open();
draw();
