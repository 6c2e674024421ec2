// The sheet on which a guest changes their own place at the party. It has a page for each longer choice.

import { art, button, classes, headline, html, part } from "./dom.js";
import { choice, form, nameField, panes } from "./screens.js";
import { say } from "./words.js";

function companyOf(me) {
  const partners = me.people.filter((one) => one.with).map((one) => one.text);
  const asked = me.people.find((one) => one.asked);
  return asked ? say("me_asked", { name: asked.text }) : partners.join(" & ") || say("me_nobody");
}

function front(me, { change, turn }) {
  const line = (id, icon, key, note, onclick) => choice({ id, icon, text: say(key), note }, onclick);
  const flip = (id, key, note) => {
    const node = line(id, me[id] ? "✅" : "⬜", key, say(note), () => change({ [id]: !me[id] }));
    node.setAttribute("aria-pressed", me[id]);
    return node;
  };
  return [
    line("name", "✏️", "me_name", me.name, () => turn("name")),
    me.pieces.length > 0 && choice({ id: "piece", piece: me.piece, text: say("me_piece") }, () => turn("piece")),
    me.people.length > 0 && line("partner", "💞", "me_partner", companyOf(me), () => turn("partner")),
    me.opted_in !== null && flip("opted_in", "me_opt_in", "me_opt_in_help"),
    flip("sits_out", me.seated ? "me_sit_out_now" : "me_sit_out_next", "me_sit_out_help"),
    line("leave", "👋", "me_leave", "", () => turn("leave")),
  ];
}

function name(me, { settle }) {
  const typed = nameField({ value: me.name });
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
    choice(one, () => settle({ partner: one.id }), classes({ mine: one.with || one.asked })),
  );
}

function leave(me, { settle }) {
  return choice({ id: "gone", icon: "🚪", text: say("me_leave_yes") }, () => settle({ gone: true }), "main");
}

const PAGES = { front, name, piece, partner, leave };
// What each page shows of `me`. Other people's changes must neither wipe what is being typed, nor replace a button under a finger.
const SHOWN = {
  front: (me) => ({ ...me, pieces: me.pieces.length > 0, people: me.people.length > 0 && companyOf(me) }),
  piece: (me) => [me.piece, me.pieces],
  partner: (me) => me.people,
};
const NOTES = { partner: "me_partner_help", leave: "me_leave_help" };

export function meSheet(node, actions) {
  const { show, options, pinned } = panes(node);
  const top = part(show, "middle");
  return ({ me, name: label, page, firstPage, isAsked }) => {
    // A page that was opened by a shortcut leads back to the screen that has the shortcut.
    const back = () => (page === firstPage ? actions.close() : actions.turn(firstPage));
    const settle = (wish) => {
      actions.change(wish);
      back();
    };
    top([page, label, me.piece], () => [
      page !== "partner" && art(me.piece, "hero"),
      headline(page === "front" ? label : say(`me_${page}`)),
      NOTES[page] && html("p", {}, say(NOTES[page])),
    ]);
    options([page, SHOWN[page]?.(me)], () => PAGES[page](me, { change: actions.change, turn: actions.turn, settle }));
    pinned([page, isAsked], () => (page === "front" || isAsked ? actions.closer(isAsked) : button("secondary", back, say("back"))));
  };
}
