// Every tap on the page passes through here, and counts only if its owner can have meant it:
//
// - What it lands on has been in that place, with that meaning, for long enough to be seen.
// - It is not the second half of a double tap.
//
// A control is a button, a field, or anything with `data-taps`. Its meaning is its own words, together with the
// `data-about` of whatever it lies in, since "Go on" under a new card is a new button.

const CONTROLS = "button, input, textarea, [data-taps]";
// In milliseconds. What one's own tap brings up is expected, and takes no more than a glance.
const TO_SEE = 350;
const TO_GLANCE = 120;
const DOUBLE_TAP = 550;
const LOOK_EVERY = 100;
// In pixels, how far apart the halves of a double tap may land.
const THUMB = 24;

// The page as it has lately been, oldest first: since when, and which controls lay where.
let layouts = [{ since: -Infinity, controls: [] }];
// The tap before, with how many have come hard on its heels; and the finger that is down now.
let last = null;
let press = null;

const contains = (box, { x, y }, slack = 0) =>
  x >= box.left - slack && x <= box.right + slack && y >= box.top - slack && y <= box.bottom + slack;

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

function meaningOf(control) {
  const words = [control.name, control.dataset.id, control.getAttribute("aria-label") ?? control.textContent];
  for (let node = control; node; node = node.parentElement) words.push(node.dataset.about);
  return JSON.stringify(words.filter(Boolean));
}

const isLive = (control) => !control.disabled && !control.closest("[inert], [hidden]");

// Besides after each drawing it runs by the clock, because a font, a picture or the keyboard can move things too.
export function noteLayout() {
  const live = document.hidden ? [] : [...document.querySelectorAll(CONTROLS)].filter(isLive);
  const controls = live.map((control) => ({ meaning: meaningOf(control), box: control.getBoundingClientRect() }));
  const now = performance.now();
  if (JSON.stringify(controls) !== JSON.stringify(layouts[layouts.length - 1].controls)) layouts.push({ since: now, controls });
  while (layouts[1]?.since < now - 2 * TO_SEE) layouts.shift();
}

function wasSeen({ meaning, point, at }) {
  const lately = layouts.filter((_, n) => (layouts[n + 1]?.since ?? Infinity) > at - TO_SEE);
  // The slack allows for a button that has only bobbed or sunk.
  return lately.every(({ controls }) => controls.some((one) => one.meaning === meaning && contains(one.box, point, 8)));
}

function repeatsLast({ point, at }) {
  if (!last || at - last.at > DOUBLE_TAP) return false;
  return Math.hypot(point.x - last.point.x, point.y - last.point.y) < THUMB || (last.isButton && contains(last.box, point));
}

function judge(control, event) {
  noteLayout();
  const box = control.getBoundingClientRect();
  // A browser gives a near miss to the nearest button, and a key has no place of its own.
  const point = { x: clamp(event.clientX, box.left, box.right), y: clamp(event.clientY, box.top, box.bottom) };
  const tap = { meaning: meaningOf(control), isButton: control.matches("button"), box, point, at: event.timeStamp };
  const repeats = repeatsLast(tap) ? last.repeats + 1 : 0;
  // A button that may be drummed on still takes no half of a double tap that began on another kind.
  const mayRepeat = control.matches("[data-repeats]");
  return { ...tap, repeats, mayRepeat, counts: mayRepeat ? !repeats || last.mayRepeat : !repeats && wasSeen(tap) };
}

// A finger is judged as it comes down, for the page may change before it lifts.
function onPress(event) {
  const control = event.target.closest(CONTROLS);
  press = control && judge(control, event);
}

function onClick(event, onMashing) {
  const control = event.target.closest(CONTROLS);
  // A hidden field is only ever clicked by the page itself.
  if (!control || control.hidden) return;
  const isByKey = event.detail === 0;
  // Enter in a field comes as a click on the form's button, and is no repeat of the tap on that field.
  if (isByKey && !last?.isButton) last = null;
  // Neither a key nor a screen reader puts a finger down first.
  const tap = (!isByKey && press) || judge(control, event);
  [last, press] = [{ ...tap, at: event.timeStamp }, null];
  // A field takes any tap, since a double one selects a word.
  if (control.matches("input, textarea") || (tap.mayRepeat && tap.counts)) return;
  if (tap.counts && tap.meaning === meaningOf(control) && isLive(control)) {
    return addEventListener("click", expectWhatItBrought, { once: true });
  }
  event.preventDefault();
  event.stopPropagation();
  if (tap.repeats > 1) onMashing();
}

// As the click bubbles out, the page has been drawn again.
function expectWhatItBrought() {
  noteLayout();
  const since = performance.now() - TO_SEE + TO_GLANCE;
  for (const layout of layouts) layout.since = Math.min(layout.since, since);
}

// `onMashing` is for telling somebody who keeps tapping why nothing happens.
export function guardTaps(onMashing) {
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointercancel", () => (press = null), true);
  addEventListener("click", (event) => onClick(event, onMashing), true);
  document.addEventListener("visibilitychange", noteLayout);
  setInterval(noteLayout, LOOK_EVERY);
}
