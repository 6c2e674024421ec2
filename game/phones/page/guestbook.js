// The sheets for guests' own cards and pictures: writing one, sending one, and the host's look at them.

import { art, button, headline, html, part } from "./dom.js";
import { recall, remember } from "./memory.js";
import { sendPhoto } from "./photo.js";
import { card, choice, field, form, lines, panes } from "./screens.js";
import { say } from "./words.js";

const ICONS = { task: "🎭", question: "💬", quiz: "🎓" };
const ANSWERS = ["right", "wrong_1", "wrong_2", "wrong_3"];

// What is typed is kept until the console has the card, so that a turn in between costs nothing.
function cardForm(kind, writing, actions) {
  const draft = JSON.parse(recall(`card_${kind}`) ?? "{}");
  const keep = ({ target }) => remember(`card_${kind}`, JSON.stringify(Object.assign(draft, { [target.name]: target.value })));
  const labelled = (key) => ({ "aria-label": say(key), placeholder: say(key), oninput: keep });
  const words = lines({ name: "words", maxlength: writing.longest, ...labelled(`write_${kind}_example`) }, draft.words);
  const answers = (kind === "quiz" ? ANSWERS : []).map((name, n) =>
    field({ name, maxlength: writing.longest_answer, required: n < 2, value: draft[name], ...labelled(n ? "write_wrong" : "write_right") }),
  );
  const send = () => actions.write({ kind, words: words.value, answers: answers.map((one) => one.value.trim()).filter(Boolean) });
  return form(send, say("write_send"), words, answers.length > 0 && html("div", { class: "answers" }, answers));
}

function removable(words, note, remove, label = say("remove")) {
  const bin = button("secondary bin", remove, "🗑️");
  bin.setAttribute("aria-label", `${label}: ${words.textContent || note}`);
  return html("div", { class: "sent" }, html("div", {}, words, html("small", {}, note)), bin);
}

export function writeSheet(node, actions) {
  const { show, options, pinned } = panes(node);
  const top = part(show, "middle");
  let known = null;
  return ({ writing, page, isAsked }) => {
    const { on, kinds, mine } = writing;
    const hasArrived = known && mine.some(({ id }) => !known.includes(id));
    known = mine.map(({ id }) => id);
    if (hasArrived && page !== "front") {
      remember(`card_${page}`, null);
      return actions.turn("front");
    }
    const isFront = page === "front" || !on;
    top([page, on, kinds.length], () => [
      headline(say(isFront ? "write_title" : `write_${page}`)),
      html("p", {}, say(isFront ? (kinds.length ? "write_help" : on ? "enough_cards" : "cards_off") : `write_${page}_help`)),
    ]);
    options([page, isFront && [kinds, mine]], () => {
      if (!isFront) return cardForm(page, writing, actions);
      return [
        ...kinds.map(({ id, note }) => choice({ id, icon: ICONS[id], text: say(`write_${id}`), note }, () => actions.turn(id))),
        ...mine.map(({ id, text, approved }) => removable(html("span", {}, text), say(approved ? "approved" : "awaits_host"), () => actions.remove(id))).reverse(),
      ];
    });
    pinned([isFront, isAsked], () => (isFront || isAsked ? actions.closer(isAsked) : button("secondary", () => actions.turn("front"), say("back"))));
  };
}

// It outlasts the sheet, which may be closed meanwhile.
const upload = { share: null, trouble: null };
// Never replaced, since that might be while the camera is open, and its file would be lost.
const picker = html("input", { type: "file", accept: "image/*", hidden: true });

export const isTakingAPhoto = () => Boolean(picker.onchange);

export function photoSheet(node, actions) {
  const { show, options, pinned } = panes(node);
  const top = part(show, "middle");
  const note = actions.drawing((change) => Object.assign(upload, change));
  document.body.append(picker);
  let path;

  function pick() {
    picker.oncancel = () => (picker.onchange = null);
    picker.onchange = async () => {
      const [file] = picker.files;
      picker.onchange = null;
      if (!file) return;
      note({ share: 0, trouble: null });
      const answer = await sendPhoto(path, file, (share) => upload.share !== null && note({ share }));
      picker.value = "";
      note({ share: null, trouble: answer === "ok" ? null : answer });
    };
    picker.click();
  }

  return ({ photo, piece, isAsked }) => {
    const { mine } = photo;
    const isBusy = upload.share !== null;
    path = photo.upload;
    const progress = mine ? (mine.approved ? "photo_approved" : "awaits_host") : "photo_help";
    const status = path ? (upload.trouble ? `photo_${upload.trouble}` : progress) : "photos_off";
    top([mine, piece, upload, status], () => [
      mine ? html("img", { class: "portrait", src: mine.picture, alt: "" }) : art(piece, "hero"),
      headline(say("photo_title")),
      isBusy ? html("progress", { value: upload.share < 1 ? upload.share : null }) : html("p", { role: "status", class: upload.trouble && "trouble" }, say(status)),
    ]);
    options([mine?.id, isBusy, Boolean(path)], () =>
      !isBusy && [
        path && choice({ id: "take", icon: "📷", text: say(mine ? "photo_again" : "photo_take") }, pick, "main"),
        mine && choice({ id: "remove", icon: "🗑️", text: say("photo_remove") }, () => actions.remove(mine.id), "secondary"),
      ],
    );
    pinned(isAsked, () => actions.closer(isAsked));
  };
}

const contentOf = ({ text, answers, picture }) =>
  picture ? html("img", { class: "portrait", src: picture, alt: say("picture") }) : card({ icon: "", text, notes: [answers.join(" · ")].filter(Boolean) });

export function reviewSheet(node, actions) {
  const { show, options, pinned } = panes(node);
  const top = part(show, "middle");
  return ({ hosting: { count, waiting: [next], approved }, isAsked }) => {
    // So that a tap which was meant for one card cannot approve the next.
    node.dataset.about = next?.id ?? "";
    top([next, count], () => (next ? [html("b", { class: "coming" }, say("review_waiting", { count })), headline(next.title), contentOf(next)] : [headline(say("review_none")), html("p", {}, say("review_help"))]));
    options(next ? next.id : approved, () => {
      if (next) {
        const no = choice({ id: "remove", icon: "🗑️", text: say("review_no") }, () => actions.remove(next.id), "secondary");
        return [choice({ id: "approve", icon: "✅", text: say("review_yes") }, () => actions.approve(next.id), "main"), no];
      }
      const words = (one) => (one.picture ? html("img", { class: "portrait", src: one.picture, alt: "" }) : html("span", {}, one.text));
      return approved.map((one) => removable(words(one), one.title, () => actions.remove(one.id), say("tray_take_down")));
    });
    pinned(isAsked, () => actions.closer(isAsked));
  };
}
