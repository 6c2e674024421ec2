// A contest: the whole screen is one button. A press is timed here, by the console's clock, so a slow network costs nothing.

import { art, headline, html, part } from "./dom.js";

// In milliseconds.
const QUICKLY = 180;
const LATER = 1000;
// Two fingers that come down together are one press.
const TOGETHER = 50;
const SAMPLES = 14;

// How far the console's clock is ahead of ours. It read its clock between our asking and our hearing, which bounds
// that from both sides. The quickest trip out and the quickest trip back give the closest bounds, and need not be the same one.
export class Clock {
  constructor(send) {
    Object.assign(this, { send, samples: [], timer: null, since: 0 });
  }

  // For as long as a contest is up. A phone that has slept may have a clock that stood still, so each begins afresh.
  keepMatched(isWanted) {
    if (isWanted === (this.timer !== null)) return;
    clearTimeout(this.timer);
    [this.timer, this.samples, this.since] = [null, [], performance.now()];
    if (isWanted) this.ask();
  }

  ask() {
    this.send({ type: "clock", sent: performance.now() });
    this.timer = setTimeout(() => this.ask(), this.samples.length < SAMPLES ? QUICKLY : LATER);
  }

  hear({ sent, now }) {
    // An answer to what was asked before a sleep would spoil the bounds.
    if (sent < this.since) return;
    this.samples = [...this.samples.slice(-2 * SAMPLES), { least: now - performance.now(), most: now - sent }];
  }

  // Null until it is known, and the console then goes by when the press arrives.
  at(ours) {
    if (!this.samples.length) return null;
    const least = Math.max(...this.samples.map((one) => one.least));
    const most = Math.min(...this.samples.map((one) => one.most));
    return ours + (least + most) / 2;
  }
}

export function buttonScreen(node, actions) {
  const surface = node.appendChild(html("div", { class: "act whole", role: "button", tabindex: 0 }));
  const words = part(surface, "middle");
  let last = -Infinity;
  const press = (event) => {
    event.preventDefault();
    if (event.timeStamp - last < TOGETHER) return;
    last = event.timeStamp;
    actions.tap(event.timeStamp);
    surface.animate([{ filter: "brightness(1.7)" }, { filter: "none" }], 200);
    navigator.vibrate?.(25);
  };
  surface.addEventListener("pointerdown", press);
  // Whatever the style says, an iPhone shows its magnifier for a double tap that is held.
  surface.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  surface.addEventListener("keydown", (event) => !event.repeat && [" ", "Enter"].includes(event.key) && press(event));
  return ({ piece, headline: title, note, call }) => {
    words([piece, title, note, call], () => [headline(title), html("p", {}, note), art(piece, "hero"), html("b", {}, call)]);
  };
}
