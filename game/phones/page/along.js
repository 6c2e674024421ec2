// Playing along: a guess or a cheer while others are asked, and the tray that is there at all other times.

import { art, button, headline, html, part, section } from "./dom.js";
import { draftFor } from "./draft.js";
import { card, choice, field, form, panes } from "./screens.js";
import { say } from "./words.js";

// In milliseconds. Every tap pops on the phone, but the TV could not show more than this anyway.
const BETWEEN_CHEERS = 300;
let cheeredAt = -Infinity;

function cheerButton([kind, icon], actions) {
  const node = button("cheer", () => {}, html("i", {}, icon));
  const cheer = () => {
    const spark = node.appendChild(html("i", { class: "spark", "--drift": Math.random() * 2 - 1 }, icon));
    setTimeout(() => spark.remove(), 700);
    if (performance.now() - cheeredAt < BETWEEN_CHEERS) return;
    cheeredAt = performance.now();
    actions.cheer(kind);
  };
  node.addEventListener("click", cheer);
  Object.assign(node.dataset, { id: kind, repeats: "" });
  node.setAttribute("aria-label", say(`cheer_${kind}`));
  return node;
}

const cheers = (along, actions) => Object.entries(along.cheers).map((one) => cheerButton(one, actions));

function guesses({ options, most, puzzle, card: shown }, game, actions) {
  if (options.length) return options.map((option) => choice(option, () => actions.guess(option.id), "guess"));
  const draft = draftFor(JSON.stringify([game, puzzle, shown?.text]));
  const kept = { value: draft.words, oninput: () => draft.keep(typed.value) };
  const typed = field({ name: "guess", maxlength: most, "aria-label": say("answer"), placeholder: say("answer"), ...kept });
  return form(() => actions.guess(typed.value), say("send"), typed);
}

export function alongScreen(node, actions) {
  const { show, options, pinned } = panes(node);
  const [top, middle] = [part(show, "top"), part(show, "middle")];
  return ({ along, piece, game, news }) => {
    const { ask } = along;
    const isGuess = ask.kind === "guess";
    node.dataset.about = JSON.stringify([game, ask.puzzle]);
    const told = !isGuess && news;
    top([ask.headline, isGuess, told], () => [
      isGuess && html("b", { class: "coming" }, say("play_along")),
      headline(ask.headline),
      told && html("p", { class: "news" }, told),
    ]);
    middle([ask.card, piece, isGuess], () => (ask.card ? card(ask.card) : !isGuess && art(piece ?? "icon", "hero")));
    options([game, ask.puzzle, ask.options], () => isGuess && guesses(ask, game, actions));
    pinned(isGuess, () => !isGuess && cheers(along, actions));
  };
}

// Along the foot of the page. Gives the function that is told each view, and whether its owner is being asked something.
export function tray(node, actions) {
  const fill = section(node);
  const tool = (id, icon, onclick, words = say(`tray_${id}`)) => {
    const control = button("tool", onclick, html("i", {}, icon), words);
    control.dataset.id = id;
    return control;
  };
  return (view, { isAsked, isCovered }) => {
    const { along, writing, photo, hosting, games, watch } = view ?? {};
    const isFree = !isAsked && !isCovered && along?.ask?.kind !== "guess";
    const canCheer = isFree && along && !along.ask;
    const tools = isFree ? { write: writing, photo, vote: watch && games?.length, review: hosting?.count || hosting?.approved.length } : {};
    const offered = Object.keys(tools).filter((name) => tools[name]);
    const icons = { write: "✍️", photo: "📷", vote: "🗳️", review: "📥" };
    const wordsUp = !isCovered && hosting?.words_up;
    fill([canCheer, offered, hosting?.count, wordsUp, say("board")], () => [
      // Beside many tools there is room for only one.
      ...(canCheer ? cheers(along, actions).slice(offered.length > 2 ? -1 : 0) : []),
      ...offered.map((name) => {
        const control = tool(name, icons[name], () => actions.open(name));
        if (name === "review" && hosting.count) control.dataset.count = hosting.count;
        return control;
      }),
      wordsUp && tool("take_down", "🚫", () => actions.takeDown(wordsUp)),
    ]).hidden = !node.firstChild;
    node.dataset.about = wordsUp || "";
  };
}
