// The screens before a game. A screen is given its node once, and returns the function that brings it up to date.

import { art, button, classes, headline, html, part, section } from "./dom.js";
import { scroller } from "./fit.js";
import { recall, remember } from "./memory.js";
import setup from "./setup.js";
import { watching } from "./watch.js";
import { say } from "./words.js";

// What there is to see, and what there is to tap: one above the other, or side by side on a phone that lies on its side.
// `pinned` is below the options, and stays in sight however many those are.
export function panes(node) {
  const show = scroller(node, "show");
  const act = node.appendChild(html("div", { class: "act" }));
  return { show, options: section(scroller(act, "choices")), pinned: part(act, "pinned") };
}

export function form(submit, words, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return html("form", { onsubmit }, ...fields, html("button", { class: "main" }, words));
}

export function field(attributes) {
  return html("input", { required: true, autocomplete: "off", enterkeyhint: "go", ...attributes });
}

// An iPhone would turn a name or a code into the nearest word that it knows.
const AS_TYPED = { autocorrect: "off", spellcheck: "false" };

export const nameField = (attributes) =>
  field({ name: "name", maxlength: setup.longestName, autocapitalize: "words", required: false, ...AS_TYPED, ...attributes });

// For a sentence or two. It is one paragraph, so Enter sends it.
export function lines(attributes, value = "") {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.target.form.querySelector("button").click();
  };
  // As a property, which also puts the caret at its end.
  return Object.assign(html("textarea", { required: true, enterkeyhint: "send", onkeydown, ...attributes }), { value });
}

export function card({ icon, text, notes, picture, lang }) {
  return html(
    "div",
    { class: classes({ paper: true, pictured: picture }) },
    picture ? html("figure", {}, html("img", { src: picture, alt: say("picture") })) : icon && html("i", {}, icon),
    html("p", { lang }, text),
    notes.map((note) => html("b", {}, note)),
  );
}

export function choice(option, onclick, kind = "") {
  const picture = option.piece ? art(option.piece) : option.icon && html("i", {}, option.icon);
  const words = html("span", { lang: option.lang }, option.text, option.note && html("small", {}, option.note));
  const node = button(`choice ${kind}`, onclick, picture, words);
  node.dataset.id = option.id;
  return node;
}

export const scannedCode = () => location.hash.slice(1, 9);

const crowd = () => html("div", { class: "crowd" }, ["fox", "frog", "octopus", "whale"].map((piece) => art(piece)));

export function joinScreen(node, actions) {
  const { show, options } = panes(node);
  const top = part(show, "middle");
  const name = nameField({ value: recall("name"), placeholder: say("name_optional"), oninput: () => remember("name", name.value) });
  const code = field({ name: "code", maxlength: 8, value: scannedCode(), autocapitalize: "characters", ...AS_TYPED });
  const fields = [setup.takesNames && html("label", {}, say("name"), name), html("label", { class: "code" }, say("code"), code)];
  const whole = form(() => actions.join(name.value, code.value), say("join"), ...fields);
  options(null, () => whole);
  return ({ note, isJoining }) => {
    top([note], () => [art("logo", "logo"), note ? html("p", {}, note) : crowd()]);
    Object.assign(whole.lastChild, { disabled: isJoining, textContent: say(isJoining ? "connecting" : "join") });
  };
}

export function messageScreen(node) {
  const { show, pinned } = panes(node);
  const top = part(show, "middle");
  return ({ headline: words, note, action }) => {
    top([words, note], () => [art("logo", "logo"), headline(words), note && html("p", {}, note)]);
    pinned([action?.[0]], () => action && button("main", action[1], action[0]));
  };
}

export function seatsScreen(node, actions) {
  const { show, options, pinned } = panes(node);
  const [invitation, top, look] = [part(show, "top"), part(show, "middle"), watching(show)];
  return ({ piece, headline: words, note, places: offered, comfort, watch, along, isWatching }) => {
    const canChoose = Boolean(watch) && offered.length > 0;
    const places = canChoose && isWatching ? [] : offered;
    const shown = !places.length && watch;
    invitation(Boolean(comfort), () => comfort && button("invitation", () => actions.open("comfort"), say("comfort_invitation")));
    top([piece, words, note, !places.length, Boolean(shown)], () => [
      piece ? art(piece, "hero") : !places.length && !shown && art("icon", "hero"),
      headline(canChoose && isWatching ? say("paused") : words),
      note && html("p", {}, note),
    ]);
    look(shown, along);
    options([piece, places], () => [
      piece && places.length > 0 && html("p", {}, say("other_seat")),
      ...places.map((place) => choice(place, () => actions.sit(place.id), piece ? "secondary" : "")),
    ]);
    pinned([canChoose, isWatching], () => canChoose && button("secondary", actions.toggleWatching, say(isWatching ? "take_a_seat" : "only_watch")));
  };
}
