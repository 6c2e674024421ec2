// The sheet on which a guest changes their own place at the party. It has a page for each longer choice.

import { art, button, classes, headline, html, part } from "./dom.js";
import { choice, field, form, panes } from "./screens.js";
import setup from "./setup.js";
import { say } from "./words.js";

function front(me, { change, turn }) {
  const partners = me.people.filter((one) => one.with).map((one) => one.text);
  const asked = me.people.find((one) => one.asked);
  const company = asked ? say("me_asked", { name: asked.text }) : partners.join(" & ") || say("me_nobody");
  const line = (id, icon, key, note, onclick) => choice({ id, icon, text: say(key), note }, onclick);
  const flip = (id, key, note) => line(id, me[id] ? "✅" : "⬜", key, say(note), () => change({ [id]: !me[id] }));
  return [
    line("name", "✏️", "me_name", me.name, () => turn("name")),
    me.pieces.length > 0 && choice({ id: "piece", piece: me.piece, text: say("me_piece") }, () => turn("piece")),
    me.people.length > 0 && line("partner", "💞", "me_partner", company, () => turn("partner")),
    me.opted_in !== null && flip("opted_in", "me_opt_in", "me_opt_in_help"),
    flip("sits_out", me.seated ? "me_sit_out_now" : "me_sit_out_next", "me_sit_out_help"),
    line("leave", "👋", "me_leave", "", () => turn("leave")),
  ];
}

function name(me, { settle }) {
  const typed = field({ name: "name", maxlength: setup.longestName, value: me.name, required: false, autocapitalize: "words" });
  return form(() => settle({ name: typed.value }), say("me_rename"), html("label", {}, say("name"), typed));
}

function piece(me, { settle }) {
  const face = (id) => {
    const node = button(classes({ mine: id === me.piece }), () => settle({ piece: id }), art(id));
    node.dataset.id = id;
    node.setAttribute("aria-label", say(`piece.${id}`));
    return node;
  };
  return html("div", { class: "faces" }, me.pieces.map(face));
}

function partner(me, { settle }) {
  return [{ id: 0, icon: "🙂", text: say("me_nobody") }, ...me.people].map((one) =>
    choice(one, () => settle({ partner: one.id }), classes({ mine: one.with })),
  );
}

function leave(me, { settle }) {
  return [html("p", {}, say("me_leave_help")), choice({ id: "gone", icon: "👋", text: say("me_leave_yes") }, () => settle({ gone: true }))];
}

const PAGES = { front, name, piece, partner, leave };

export function meSheet(node, actions) {
  const { show, options, pinned } = panes(node);
  const top = part(show, "middle");
  let page = "front";
  const turn = actions.drawing((to) => (page = to));
  const settle = (wish) => {
    actions.change(wish);
    turn("front");
  };
  return ({ me, isAsked }) => {
    top([page, me.stars], () => headline(page === "front" ? `⭐ ${me.stars}` : say(`me_${page}`)));
    // What is being typed must survive somebody else's arrival.
    options(page === "name" ? page : [page, me], () => PAGES[page](me, { change: actions.change, turn, settle }));
    pinned([page, isAsked], () =>
      page === "front" || isAsked ? actions.closer(isAsked) : button("secondary", () => turn("front"), say("back")),
    );
  };
}
