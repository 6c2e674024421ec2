// A hand of Partners: the board above, and the cards and the one button under the thumb.

import { board } from "./board.js";
import { art, button, classes, headline, html, part } from "./dom.js";
import { MoveChoice } from "./move.js";
import { say } from "./words.js";

function face(card, state, onclick) {
  const numbers = card.numbers.map((number) => html("b", {}, String(number).replace("-", "−")));
  const single = card.numbers.length + card.art.length === 1;
  const gift = card.gift && html("i", { title: say("gift") }, "🎁");
  const bulb = state.advised && html("i", { class: "bulb" }, "💡");
  const node = button(classes({ card: true, single, ...state }), onclick, numbers, card.art.map((name) => art(name)), gift, bulb);
  node.setAttribute("aria-label", card.text);
  node.dataset.id = card.id;
  return node;
}

// It lies on the board, beside that seat's home.
export function plate({ tint, name, role, bot, cards, active }, seat) {
  return html(
    "div",
    { class: classes({ plate: true, [`seat-${seat}`]: true, active }), "--tint": tint },
    html("b", {}, name),
    bot && html("span", { class: "bot" }, "🤖"),
    html("small", {}, role && html("span", {}, say(role)), Array.from({ length: cards }, () => html("i"))),
  );
}

function winners(seats) {
  const [first, second] = seats.filter((seat) => seat.won).map((seat) => art(seat.piece));
  return html("div", { class: "winners" }, first, html("i", {}, "🏆"), second);
}

function hintInWords(hint, choice) {
  const parts = choice && !choice.isSwap ? choice.meant.hops.map((hop) => hop.steps) : [];
  return parts.length > 1 ? `${hint.text} ${say("hint_parts", { steps: parts.join(" + ") })}` : hint.text;
}

function guidance(view, card, choice, hint) {
  if (!card) return view.ask ? say("pick_card") : view.news;
  if (card.id === hint?.card && (!choice || choice.isAsMeant)) return hintInWords(hint, choice);
  if (!choice?.moves.length) return card.text;
  if (choice.hop) return choice.isSwap ? choice.whole.swap : choice.hop.text;
  if (choice.isSwap) return say(choice.chosen.length ? "pick_other" : "pick_piece");
  const left = choice.chosen.length ? say("steps_left", { count: choice.stepsLeft }) : card.text;
  return `${left} ${say("pick_piece")}`;
}

export function partnersScreen(node, actions) {
  const top = part(node, "top");
  const [room, controls] = ["table", "act"].map((kind) => node.appendChild(html("div", { class: kind })));
  const table = part(room, "square");
  const [words, hand, foot] = ["guidance", "hand", "foot"].map((kind) => part(controls, kind));
  let view, about, picked, choice, hint;
  let taps = 0;

  const isOver = () => view.seats.some((seat) => seat.won);

  function changed() {
    taps += 1;
    draw();
  }

  const tapping = (action) => () => {
    action();
    changed();
  };

  function pick(index) {
    // Between turns a card's words stand in place of the news, so a tap can put it down again.
    picked = index === picked && !view.ask ? null : index;
    choice = view.ask?.kind === "play" ? new MoveChoice(view.ask, view.hand[index].id, hint?.move) : null;
  }

  function askForHint() {
    hint = view.ask.hint;
    pick(view.hand.findIndex((card) => card.id === hint.card));
  }

  function back() {
    if (choice.chosen.length) choice.back();
    else picked = choice = null;
  }

  function buttons(card) {
    const main = (key, action) => Object.assign(button("main", action, say(key)), { disabled: !action });
    if (view.discarded) return html("p", { class: "discarded", role: "status" }, view.discarded);
    if (!view.ask) return !view.hand.length && !isOver() && html("p", {}, say("empty"));
    const hintButton = button("secondary hint", tapping(askForHint), `💡 ${say("hint")}`);
    if (view.ask.kind === "give") return [hintButton, main("give", card && (() => actions.choose(card.id)))];
    const whole = choice?.hop && choice.whole;
    return [
      choice?.chosen.length > 0 || choice?.ways.length > 1 ? button("secondary", tapping(back), say("back")) : hintButton,
      choice?.hop && !whole ? main("next", tapping(() => choice.keep())) : main("move", whole && (() => actions.choose(whole.id))),
    ];
  }

  function step(hop) {
    const node = button(classes({ picked: hop === choice.hop }), tapping(() => (choice.hop = hop)), String(hop.steps));
    node.setAttribute("aria-label", `${say("steps")}: ${hop.steps}`);
    return node;
  }

  function draw() {
    const card = view.hand[picked];
    const ways = choice?.ways ?? [];
    top(view.headline, () => headline(view.headline));
    table([about, taps, view.seats, view.position], () => [board(view.seats, view.position, choice, changed), ...view.seats.map(plate)]);
    const said = guidance(view, card, choice, hint && view.ask.hint);
    words(said, () => html("p", { "aria-live": "polite" }, said));
    // The steps take the place of the cards, so that the board never moves under the thumb.
    hand([about, taps, view.hand, isOver()], () => {
      if (isOver()) return winners(view.seats);
      if (ways.length > 1) return html("div", { class: "steps" }, html("small", {}, say("steps")), ways.map(step));
      const state = (one, index) => ({ picked: index === picked, stuck: one.stuck, advised: one.id === hint?.card });
      return view.hand.map((one, index) => face(one, state(one, index), tapping(() => pick(index))));
    });
    foot([about, taps, view.discarded, isOver()], () => buttons(card));
  }

  return (latest) => {
    const subject = JSON.stringify([latest.game, latest.ask?.prompt, latest.hand.map((card) => card.id)]);
    if (subject !== about) [about, picked, choice, hint] = [subject, null, null, null];
    if (!latest.ask && latest.news !== view?.news) picked = null;
    view = latest;
    node.dataset.about = about;
    draw();
  };
}
