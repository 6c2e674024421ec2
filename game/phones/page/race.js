// Any race: a card or the standings, and the options of this phone's prompt.

import { art, button, classes, headline, html, part } from "./dom.js";
import { recall, remember } from "./memory.js";
import { choice, field, form, panes } from "./screens.js";
import { say } from "./words.js";

function progress({ piece, text, value, top, note, active }) {
  return html(
    "div",
    { class: classes({ row: true, active }), "--tint": `var(--${piece ?? "pink"})`, "--share": value / top },
    art(piece ?? "heart"),
    html("span", {}, text),
    html("b", {}, note, " ", piece ? value : `${value}/${top}`),
  );
}

function card({ icon, text, notes, picture }) {
  return html(
    "div",
    { class: classes({ paper: true, pictured: picture }) },
    picture ? html("figure", {}, html("img", { src: picture, alt: say("picture") })) : html("i", {}, icon),
    html("p", {}, text),
    notes.map((note) => html("b", {}, note)),
  );
}

function writing(view, actions) {
  // Kept, so that a reload or a dropped connection costs no typing.
  const question = view.ask.card?.text ?? view.headline;
  const [about, words] = JSON.parse(recall("draft") ?? "[]");
  const answer = field({
    name: "answer",
    maxlength: view.ask.most,
    "aria-label": say("answer"),
    placeholder: say("answer"),
    value: about === question ? words : "",
    oninput: () => remember("draft", JSON.stringify([question, answer.value])),
  });
  const send = () => {
    remember("draft", null);
    actions.give({ text: answer.value });
  };
  return form(send, say("send"), answer);
}

function scoring({ ask }, actions) {
  const range = { type: "number", inputmode: "numeric", min: 0, max: ask.most, step: 1 };
  const score = field({ name: "score", ...range, "aria-label": say("answer"), placeholder: `0–${ask.most}` });
  return form(() => actions.give({ score: score.valueAsNumber }), say("send"), score);
}

function answers(view, actions) {
  const { ask, reading } = view;
  if (!ask) return reading !== null && button("main", actions.proceed, say("go_on"));
  if (ask.input !== "choice") return (ask.input === "text" ? writing : scoring)(view, actions);
  const leading = ask.options.filter((option) => !option.secondary);
  const kind = leading.length > 1 ? "" : ask.card || ask.options.length > 1 ? "main" : "main huge";
  return leading.map((option) => choice(option, () => actions.choose(option.id), kind));
}

// Pass and its like, and giving no text or score.
function waysOut({ ask }, actions) {
  const secondary = ask?.options.filter((option) => option.secondary || ask.input !== "choice") ?? [];
  return secondary.map((option) => choice(option, () => actions.choose(option.id), "secondary"));
}

export function raceScreen(node, actions) {
  const { show, options, pinned } = panes(node);
  const [top, middle] = [part(show, "top"), part(show, "middle")];
  return (view) => {
    const { ask, rows, meter, note } = view;
    // Under a question the news would be stale, but under a deadline it tells what silence will mean.
    const news = (!ask || (view.seconds > 0 && !ask.card)) && view.news;
    const hasRoom = !ask || ask.options.length < 2;
    const about = JSON.stringify([view.game, ask?.prompt, ask?.kind, view.reading]);
    if (about !== node.dataset.about) for (const content of node.querySelectorAll(".content")) content.scrollTop = 0;
    node.dataset.about = about;
    top([view.headline, note, news], () => [
      headline(view.headline),
      note && html("p", {}, note),
      news && html("p", { class: "news" }, news),
    ]);
    middle([ask?.card ?? (hasRoom ? [rows, meter] : view.piece)], () => {
      if (ask?.card) return card(ask.card);
      return hasRoom ? [meter && progress(meter), ...rows.map(progress)] : art(view.piece, "hero");
    });
    options([about, ask], () => answers(view, actions));
    pinned([about, ask], () => waysOut(view, actions));
  };
}
