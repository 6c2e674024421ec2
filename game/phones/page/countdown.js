// The time that is left for an answer. The console keeps the deadline, and this only shows it.

import { html } from "./dom.js";

const TICK = 100;
const HURRY_SECONDS = 5;
const LAST_MOMENT = 1.2;

let atLastMoment = null;

// For sending what has been typed so far, while there is still time for it to arrive.
export const onLastMoment = (action) => (atLastMoment = action);

// Gives the function that is told each view as it arrives. `isCurrent` says whether the latest can be relied on:
// the host may have paused the game while the page was frozen.
export function countdown(node, isCurrent) {
  const number = node.appendChild(html("b"));
  let view = null;
  let arrived = 0;

  function draw() {
    node.hidden = !view?.seconds;
    if (node.hidden) return;
    const left = Math.max(0, view.left - (view.paused ? 0 : (performance.now() - arrived) / 1000));
    number.textContent = Math.ceil(left);
    node.style.setProperty("--share", left / view.seconds);
    node.classList.toggle("hurry", left <= HURRY_SECONDS);
    if (left > LAST_MOMENT || view.paused || !isCurrent()) return;
    const action = atLastMoment;
    atLastMoment = null;
    action?.();
  }

  setInterval(draw, TICK);
  return (latest) => {
    [view, arrived] = [latest, performance.now()];
    draw();
  };
}
