// A party's screens: between games or with no seat, and the picture at the end.

import { art, button, classes, headline, html, part } from "./dom.js";
import { choice, panes } from "./screens.js";
import { say } from "./words.js";

const leader = ({ piece, text, stars }) => html("div", { class: "row" }, art(piece), html("span", {}, text), html("b", {}, `⭐ ${stars}`));

function ballot(game, actions) {
  const option = { id: game.id, text: game.text, icon: game.mine ? "✅" : "🎲" };
  const node = choice(option, () => actions.change({ vote: game.mine ? "" : game.id }), classes({ mine: game.mine }));
  // The count is no part of its meaning, or another's vote would spoil a tap that is on its way.
  node.setAttribute("aria-label", game.text);
  node.setAttribute("aria-pressed", game.mine);
  node.append(html("b", {}, game.votes ? `${game.votes}` : ""));
  return node;
}

export function partyScreen(node, actions) {
  const { show, options, pinned } = panes(node);
  const [top, ranking] = [part(show, "middle"), part(show, "leaders")];
  return ({ piece, headline: words, note, offers, games, leaders, me }) => {
    top([piece, words, note], () => [art(piece, "hero"), headline(words), note && html("p", {}, note)]);
    ranking(leaders, () => leaders.map(leader));
    options([offers, games, words], () => [
      ...offers.map((offer, n) => choice({ ...offer, id: `offer-${n}` }, () => actions.change(offer.change), "main")),
      games.length > 0 && html("p", {}, say("vote")),
      ...games.map((game) => ballot(game, actions)),
    ]);
    const isForSettingUp = Boolean(me) && !games.length;
    pinned(isForSettingUp, () => isForSettingUp && button("secondary edit", () => actions.open("me"), say("me_edit")));
  };
}

export function keepsakeScreen(node) {
  const { show, pinned } = panes(node);
  const top = part(show, "middle");
  return ({ headline: words, picture }) => {
    top([words, picture], () => [headline(words), html("img", { class: "keepsake", src: picture, alt: say("keepsake") }), html("p", {}, say("keepsake_help"))]);
    pinned(picture, () => html("a", { class: "save", href: picture, download: "tabellone.jpg" }, say("keepsake_save")));
  };
}
