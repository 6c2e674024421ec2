// A screen is given its node once, and returns the function that brings it up to date.

import { art, button, classes, html, section } from "./dom.js";
import { recall, remember } from "./memory.js";
import setup from "./setup.js";
import { say } from "./words.js";

export function part(node, kind) {
  return section(node.appendChild(html("div", { class: kind })));
}

export const headline = (words) => html("h1", { "aria-live": "polite" }, words);

function form(submit, words, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return html("form", { onsubmit }, ...fields, html("button", { class: "main" }, words));
}

function field(attributes) {
  return html("input", { required: true, autocomplete: "off", enterkeyhint: "go", ...attributes });
}

export function joinScreen(node, actions) {
  const name = field({ name: "name", maxlength: setup.longestName, value: recall("name"), autocapitalize: "words" });
  const scanned = location.hash.slice(1, 9);
  const code = field({ name: "code", maxlength: 8, value: scanned, autocapitalize: "characters", spellcheck: "false" });
  node.append(
    html("div", { class: "middle" }, art("logo", "logo"), html("div", { class: "crowd" }, ["fox", "frog", "octopus", "whale"].map((piece) => art(piece)))),
    form(
      () => actions.join(name.value, code.value),
      say("join"),
      html("label", {}, say("name"), name),
      html("label", { class: "code" }, say("code"), code),
    ),
  );
  return () => {};
}

export function messageScreen(node) {
  const whole = section(node);
  return ({ headline: words, action }) =>
    whole(words, () => [
      html("div", { class: "middle" }, art("logo", "logo"), headline(words)),
      action && button("main", action[1], action[0]),
    ]);
}

function choice(option, onclick, kind) {
  const picture = option.piece ? art(option.piece) : option.icon && html("i", {}, option.icon);
  const node = button(kind, onclick, picture, html("span", {}, option.text, option.note && html("small", {}, option.note)));
  node.dataset.id = option.id;
  return node;
}

export function seatsScreen(node, actions) {
  const [top, list] = [part(node, "middle"), part(node, "choices")];
  return ({ piece, headline: words, note, places }) => {
    top([piece, words, note], () => [piece && art(piece, "hero"), headline(words), html("p", {}, note)]);
    list([piece, places], () => [
      piece && places.length > 0 && html("p", {}, say("other_seat")),
      ...places.map((place) => choice(place, () => actions.sit(place.id), piece ? "choice secondary" : "choice")),
    ]);
  };
}

function progress({ piece, text, value, top, note, active }) {
  return html(
    "div",
    { class: classes({ row: true, active }), "--tint": `var(--${piece ?? "pink"})`, "--share": value / top },
    art(piece ?? "heart"),
    html("span", {}, text),
    html("b", {}, note, " ", piece ? value : `${value}/${top}`),
  );
}

function card({ icon, text, notes }) {
  const lines = notes.map((note) => html("b", {}, note));
  return html("div", { class: "paper" }, html("i", {}, icon), html("p", {}, text), lines);
}

function writing(view, actions) {
  // Kept, so that a reload or a dropped connection costs no typing.
  const [about, words] = JSON.parse(recall("draft") ?? "[]");
  const answer = field({
    name: "answer",
    maxlength: setup.longestAnswer,
    "aria-label": say("answer"),
    placeholder: say("answer"),
    value: about === view.ask.card.text ? words : "",
    oninput: () => remember("draft", JSON.stringify([view.ask.card.text, answer.value])),
  });
  const send = () => {
    remember("draft", null);
    actions.choose(answer.value);
  };
  return form(send, say("send"), answer);
}

function answers(view, actions) {
  const { ask, reading } = view;
  if (ask?.kind === "write") return writing(view, actions);
  if (!ask) return reading !== null && button("main", actions.proceed, say("go_on"));
  const leading = ask.options.filter((option) => !option.secondary);
  return ask.options.map((option) => {
    const kind = option.secondary ? "secondary" : leading.length > 1 ? "" : ask.card ? "main" : "main huge";
    return choice(option, () => actions.choose(option.id), `choice ${kind}`);
  });
}

export function raceScreen(node, actions) {
  const [top, middle, bottom] = [part(node, "top"), part(node, "middle"), part(node, "choices")];
  return (view) => {
    const { ask, rows, meter, news } = view;
    const hasRoom = !ask || ask.options.length < 2;
    top([view.headline, !ask && news], () => [headline(view.headline), !ask && html("p", {}, news)]);
    middle([ask?.card ?? (hasRoom && [rows, meter])], () => {
      if (ask?.card) return card(ask.card);
      return hasRoom && [meter && progress(meter), ...rows.map(progress)];
    });
    bottom([view.game, ask, view.reading], () => answers(view, actions));
  };
}
