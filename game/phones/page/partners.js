// A hand of Partners: the board above, and the cards and the one button under the thumb.

import { board } from "./board.js";
import { art, button, classes, html } from "./dom.js";
import { MoveChoice } from "./move.js";
import { headline, part } from "./screens.js";
import { say } from "./words.js";

function face(card, state, onclick) {
  const numbers = card.numbers.map((number) => html("b", {}, String(number).replace("-", "−")));
  const single = card.numbers.length + card.art.length === 1;
  const gift = card.gift && html("i", { title: say("gift") }, "🎁");
  const node = button(classes({ card: true, single, ...state }), onclick, numbers, card.art.map((name) => art(name)), gift);
  node.setAttribute("aria-label", card.text);
  node.dataset.id = card.id;
  return node;
}

function guidance(view, card, choice) {
  if (!card) return view.ask ? say("pick_card") : view.hand.length ? view.news : `${view.news} ${say("empty")}`;
  if (!choice?.moves.length) return card.text;
  if (choice.hop) return choice.isSwap ? choice.whole.swap : choice.hop.text;
  if (choice.isSwap) return say(choice.chosen.length ? "pick_other" : "pick_piece");
  const left = choice.chosen.length ? say("steps_left", { count: choice.stepsLeft }) : card.text;
  return `${left} ${say("pick_piece")}`;
}

export function partnersScreen(node, actions) {
  const [top, middle, words, hand, foot] = ["top", "felt", "guidance", "hand", "foot"].map((kind) => part(node, kind));
  node.classList.add("partners");
  let view, about, picked, choice;
  let taps = 0;

  function changed() {
    taps += 1;
    draw();
  }

  const tapping = (action) => () => {
    action();
    changed();
  };

  function pick(index) {
    picked = index;
    choice = view.ask?.kind === "play" ? new MoveChoice(view.ask, view.hand[index].id) : null;
  }

  function back() {
    if (choice.chosen.length) choice.back();
    else picked = choice = null;
  }

  function buttons(card) {
    const main = (key, action) => Object.assign(button("main", action, say(key)), { disabled: !action });
    if (!view.ask) return [];
    if (view.ask.kind === "give") return main("give", card && (() => actions.choose(card.id)));
    const whole = choice?.hop && choice.whole;
    return [
      (choice?.chosen.length > 0 || choice?.ways.length > 1) && button("secondary", tapping(back), say("back")),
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
    const stuck = (one) => view.ask?.kind === "play" && !view.ask.moves.some((move) => move.card === one.id);
    top(view.headline, () => headline(view.headline));
    middle([about, taps, view.pieces, view.position], () => board(view.pieces, view.position, choice, changed));
    words(guidance(view, card, choice), () => html("p", { "aria-live": "polite" }, guidance(view, card, choice)));
    // The steps take the place of the cards, so that the board never moves under the thumb.
    hand([about, taps, view.hand], () => {
      if (ways.length > 1) return html("div", { class: "steps" }, html("small", {}, say("steps")), ways.map(step));
      const state = (one, index) => ({ picked: index === picked, stuck: stuck(one) });
      return view.hand.map((one, index) => face(one, state(one, index), tapping(() => pick(index))));
    });
    foot([about, taps], () => buttons(card));
  }

  return (latest) => {
    const subject = JSON.stringify([latest.game, latest.ask?.prompt, latest.hand.map((card) => card.id)]);
    if (subject !== about) [about, picked, choice] = [subject, null, null];
    view = latest;
    draw();
  };
}
