// A party's screens: between games or with no seat, and the picture at the end.

import { art, button, classes, headline, html, part } from "./dom.js";
import { choice, panes } from "./screens.js";
import { watching } from "./watch.js";
import { say } from "./words.js";

const leader = ({ piece, text, stars, mine }) =>
  html("div", { class: classes({ row: true, active: mine }) }, art(piece), html("span", {}, text), html("b", {}, `⭐ ${stars}`));

function ballot([id, text, cover], actions) {
  const picture = cover ? html("img", { src: cover, alt: "" }) : html("i", {}, "🎲");
  const node = button("ballot", () => actions.change({ vote: node.matches(".mine") ? "" : id }), picture, html("span", {}, text), html("b"));
  node.dataset.id = id;
  // The count is no part of its meaning, or another's vote would spoil a tap that is on its way.
  node.setAttribute("aria-label", text);
  return node;
}

// In place, since a button that is replaced under a finger loses the tap, and everybody votes at once.
function count(node, { votes, mine }) {
  node.classList.toggle("mine", mine);
  node.setAttribute("aria-pressed", mine);
  node.lastChild.textContent = mine ? `✓ ${votes}` : votes || "";
}

function listBallots(options, games, actions, offers = [], offer = String) {
  const boxes = games.map(({ id, text, cover }) => [id, text, cover]);
  const listed = options([offers, boxes], () => [
    ...offers.map(offer),
    boxes.length > 0 && html("p", {}, say("vote")),
    boxes.length > 0 && html("div", { class: "ballots" }, boxes.map((box) => ballot(box, actions))),
  ]);
  listed.querySelectorAll(".ballot").forEach((one, n) => count(one, games[n]));
}

export function voteSheet(node, actions) {
  const { show, options, pinned } = panes(node);
  const ranking = part(show, "leaders");
  return ({ games, leaders, isAsked }) => {
    ranking(leaders, () => leaders.map(leader));
    listBallots(options, games, actions);
    pinned(isAsked, () => actions.closer(isAsked));
  };
}

// Straight to a page of one's own sheet.
function shortcut(page, piece, actions) {
  const picture = page === "piece" ? art(piece) : html("i", {}, page === "name" ? "✏️" : "💞");
  const node = button("secondary shortcut", () => actions.open("me", page), picture, say(`to_${page}`));
  node.dataset.id = `to-${page}`;
  return node;
}

export function partyScreen(node, actions) {
  const { show, options, pinned } = panes(node);
  const [invitation, top, look, ranking] = [part(show, "top"), part(show, "middle"), watching(show), part(show, "leaders")];
  const offer = (one) => choice(one, one.change ? () => actions.change(one.change) : actions.playHere, one.secondary ? "secondary" : "main");
  return (view) => {
    const { piece, headline: words, note, coming, offers, leaders, shortcuts, watch, invites_limits: invitesLimits } = view;
    // During a game the board has the room, and the vote is a sheet of its own.
    const games = watch ? [] : view.games;
    invitation(invitesLimits, () => invitesLimits && button("invitation", () => actions.open("comfort"), say("comfort_invitation")));
    const hasRoom = !watch && (!games.length || !leaders.length);
    top([piece, words, note, coming, hasRoom], () => [
      hasRoom && art(piece, "hero"),
      coming && html("b", { class: "coming" }, coming),
      headline(words),
      note && html("p", {}, note),
    ]);
    look(watch, view.along);
    ranking(!watch && leaders, () => !watch && leaders.map(leader));
    listBallots(options, games, actions, offers, offer);
    pinned([shortcuts, piece], () => shortcuts.map((page) => shortcut(page, piece, actions)));
  };
}

export function keepsakeScreen(node) {
  const { show, pinned } = panes(node);
  const top = part(show, "middle");
  return ({ piece, headline: words, picture }) => {
    top([piece, words, picture], () => [
      piece && art(piece, "hero"),
      headline(words),
      html("img", { class: "keepsake", src: picture, alt: say("keepsake") }),
      html("p", {}, say("keepsake_help")),
    ]);
    pinned(picture, () => html("a", { class: "save", href: picture, download: "tabellone.jpg", "data-taps": true }, say("keepsake_save")));
  };
}
