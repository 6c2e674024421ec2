// The time that is left for an answer. The console keeps the deadline, and this only shows it.

import { html } from "./dom.js";

const TICK = 100;
const HURRY_SECONDS = 5;

// Gives the function that is told each view as it arrives.
export function countdown(node) {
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
  }

  setInterval(draw, TICK);
  return (latest) => {
    [view, arrived] = [latest, performance.now()];
    draw();
  };
}
