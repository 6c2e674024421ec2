// The host's phone as a remote control for the menus on the TV.

import { button, headline, html, part } from "./dom.js";
import { panes } from "./screens.js";
import { say } from "./words.js";

// Without U+FE0E an iPhone draws two of them as emoji.
const ARROWS = { up: "▲", left: "◀\ufe0e", right: "▶\ufe0e", down: "▼" };

export function remoteSheet(node, actions) {
  const { show, options, pinned } = panes(node);
  part(show, "middle")(null, () => [headline(say("remote")), html("p", {}, say("remote_help"))]);
  const key = (name, kind, words) => {
    const control = button(`${name} ${kind}`, () => actions.steer(name), words);
    control.setAttribute("aria-label", say(`remote_${name}`));
    // An arrow is meant to be tapped quickly, and chooses nothing.
    control.toggleAttribute("data-repeats", name in ARROWS);
    return control;
  };
  options(null, () =>
    html(
      "div",
      { class: "pad" },
      Object.entries(ARROWS).map(([name, arrow]) => key(name, "", arrow)),
      key("confirm", "main", say("remote_confirm")),
      key("back", "secondary", say("remote_back")),
      key("pause", "secondary", say("remote_pause")),
    ),
  );
  return ({ isAsked }) => pinned(isAsked, () => actions.closer(isAsked));
}
