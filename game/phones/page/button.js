// A contest: the whole screen is one button. A press is timed here, by the console's clock, so a slow network costs nothing.

import { art, headline, html, part } from "./dom.js";

// In milliseconds.
const QUICKLY = 180;
const LATER = 1000;
const SAMPLES = 14;

// How far the console's clock is ahead of ours. The quickest round trip has been delayed the most evenly, and tells it best.
export class Clock {
  constructor(send) {
    Object.assign(this, { send, samples: [], timer: null });
  }

  // For as long as a contest is up. A phone that has slept may have a clock that stood still, so each begins afresh.
  keepMatched(isWanted) {
    if (isWanted === (this.timer !== null)) return;
    clearTimeout(this.timer);
    [this.timer, this.samples] = [null, []];
    if (isWanted) this.ask();
  }

  ask() {
    this.send({ type: "clock", sent: performance.now() });
    this.timer = setTimeout(() => this.ask(), this.samples.length < SAMPLES ? QUICKLY : LATER);
  }

  hear({ sent, now }) {
    const trip = performance.now() - sent;
    this.samples = [...this.samples.slice(-2 * SAMPLES), { trip, ahead: now - (sent + trip / 2) }];
  }

  // Null until it is known, and the console then goes by when the press arrives.
  at(ours) {
    const [best] = [...this.samples].sort((one, other) => one.trip - other.trip);
    return best ? ours + best.ahead : null;
  }
}

export function buttonScreen(node, actions) {
  const surface = node.appendChild(html("div", { class: "act whole", role: "button", tabindex: 0 }));
  const words = part(surface, "middle");
  const press = (event) => {
    event.preventDefault();
    actions.tap(event.timeStamp);
    surface.animate([{ filter: "brightness(1.7)" }, { filter: "none" }], 200);
    navigator.vibrate?.(25);
  };
  surface.addEventListener("pointerdown", press);
  surface.addEventListener("keydown", (event) => event.repeat || press(event));
  return ({ piece, headline: title, note, call }) => {
    words([piece, title, note, call], () => [headline(title), html("p", {}, note), art(piece, "hero"), html("b", {}, call)]);
  };
}
