// Any race: a card or the standings, and the options of this phone's prompt.

import { onLastMoment } from "./countdown.js";
import { art, button, headline, html, part } from "./dom.js";
import { draftFor } from "./draft.js";
import { card, choice, field, form, lines, panes } from "./screens.js";
import { watching } from "./watch.js";
import { say } from "./words.js";

function writing(view, actions) {
  const { card: shown, most, start, prompt } = view.ask;
  const question = shown?.text ?? JSON.stringify([view.headline, start]);
  const draft = draftFor(question, `${view.game} ${prompt}`);
  const words = draft.words ?? (start && `${start} `);
  const oninput = () => draft.keep(answer.value);
  const attributes = { name: "answer", maxlength: most, "aria-label": say("answer"), placeholder: say("answer"), oninput };
  const answer = start ? lines(attributes, words) : field({ ...attributes, value: words });
  const hasWords = () => ![start, ""].includes(answer.value.trim());
  const send = () => {
    if (!hasWords()) return answer.focus();
    draft.keepAsSent(answer.value);
    actions.give({ text: answer.value });
  };
  onLastMoment(() => answer.isConnected && hasWords() && send());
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
  const [top, middle, look] = [part(show, "top"), part(show, "middle"), watching(show)];
  return (view) => {
    const { ask, note } = view;
    // Under a question the news would be stale, but under a deadline it tells what silence will mean.
    const news = (!ask || (view.seconds > 0 && !ask.card && !ask.start)) && view.news;
    const hasRoom = !ask || ask.over_the_board || (ask.options.length < 2 && !ask.card && ask.input === "choice");
    const about = JSON.stringify([view.game, ask?.prompt, ask?.kind, view.reading]);
    if (about !== node.dataset.about) for (const content of node.querySelectorAll(".content")) content.scrollTop = 0;
    Object.assign(node.dataset, { about, kind: ask?.kind ?? "" });
    top([view.headline, note, news], () => [
      headline(view.headline),
      note && html("p", {}, note),
      news && html("p", { class: "news" }, news),
    ]);
    middle([ask?.card, hasRoom, view.piece], () => !hasRoom && (ask.card ? card(ask.card) : art(view.piece, "hero")));
    look(hasRoom && view, view.along);
    options([about, ask], () => answers(view, actions));
    pinned([about, ask], () => waysOut(view, actions));
  };
}
