// The private sheet on which somebody sets their own limits. Only what the console has confirmed is shown as set.

import { button, classes, headline, html, part } from "./dom.js";
import { panes } from "./screens.js";
import { say } from "./words.js";

// Each limit with its answers, from no limit to the strictest: the value, and the key of its words.
const QUESTIONS = {
  stay_together: [[false, "answer_no"], [true, "answer_yes"]],
  skip_kisses: [[false, "answer_no"], [true, "answer_yes"]],
  level: [["daring", "level_daring"], ["romantic", "level_romantic"], ["friendly", "level_friendly"]],
};

// The changes that this phone has asked for, and that no view has confirmed yet.
export class Wishes {
  constructor(send) {
    Object.assign(this, { send, wanted: {}, failed: false });
  }

  ask(comfort, limit, value) {
    if ({ ...comfort, ...this.wanted }[limit] === value) return;
    this.wanted[limit] = value;
    this.failed = false;
    this.repeat(comfort);
  }

  // Also after a lost connection, so that no "no" goes missing. Earlier wishes go along, lest this one undo them.
  repeat(comfort) {
    if (this.areOpen) this.send({ type: "limit", ...comfort, ...this.wanted });
  }

  get areOpen() {
    return Object.keys(this.wanted).length > 0;
  }

  confirm(comfort) {
    if (!comfort) return this.fail();
    if (Object.entries(this.wanted).every(([limit, value]) => comfort[limit] === value)) this.wanted = {};
  }

  fail() {
    this.failed ||= this.areOpen;
    this.wanted = {};
  }
}

function question(limit, set, wanted, actions) {
  const answers = QUESTIONS[limit].map(([value, key]) => {
    const node = button(classes({ wanted: value === wanted && value !== set }), () => actions.limit(limit, value), say(key));
    node.setAttribute("role", "radio");
    node.setAttribute("aria-checked", value === set);
    node.dataset.id = `${limit}-${value}`;
    return node;
  });
  const words = html("p", {}, say(limit), limit !== "level" && html("small", {}, say(`${limit}_help`)));
  return html("div", { class: `question ${limit}`, role: "radiogroup", "aria-label": say(limit) }, words, html("div", {}, answers));
}

export function comfortSheet(node, actions) {
  const { show, options, pinned } = panes(node);
  part(show, "middle")(null, () => [headline(`🌼 ${say("comfort")}`), html("p", {}, say("comfort_private"))]);
  return ({ comfort, wishes, isAsked }) => {
    const isPending = Object.entries(wishes.wanted).some(([limit, value]) => comfort[limit] !== value);
    const status = wishes.failed ? "comfort_failed" : isPending ? "comfort_pending" : "comfort_set";
    options([comfort, wishes.wanted, status], () => [
      ...Object.keys(QUESTIONS).map((limit) => question(limit, comfort[limit], wishes.wanted[limit], actions)),
      html("p", { class: status, role: "status" }, say(status)),
    ]);
    pinned(isAsked, () => actions.closer(isAsked));
  };
}
