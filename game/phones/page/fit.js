// Keeping everything in sight. The page draws itself smaller until it fits, and what still does not says that it scrolls.

import { button, html } from "./dom.js";
import { say } from "./words.js";

// From the roomiest: the scale of words and gaps, how many options stand side by side, and whether a
// name beside its portrait may be broken.
const DENSITIES = [[1, 1], [0.9, 1], [0.8, 1], [0.9, 2], [0.8, 2], [0.72, 1], [0.72, 2], [0.72, 2, true]];
// In pixels. Less than this is only rounding, or a button's shadow.
const NOTHING = 4;
const LETTERS_SIDE_BY_SIDE = 40;

// Gives the node for the content. Beside it lies the sign that there is more below.
export function scroller(parent, kind) {
  const content = html("div", { class: "content", onscroll: () => signpost(content) });
  const more = button("more", () => content.scrollBy(0, content.clientHeight * 0.6), html("span", {}, `▼ ${say("more")}`));
  more.hidden = true;
  parent.append(html("div", { class: `scroller ${kind}` }, content, more));
  return content;
}

function signpost(content) {
  content.nextSibling.hidden = content.scrollHeight - content.clientHeight - content.scrollTop < NOTHING;
}

function setDensity([scale, columns, breaksNames = false]) {
  document.body.style.setProperty("--scale", scale);
  document.body.classList.toggle("paired", columns > 1);
  document.body.classList.toggle("breaks-names", breaksNames);
  document.body.classList.toggle("tight", scale < 0.9);
}

// Half the width is no place for a sentence, nor for a word that would have to be broken.
function needsWholeWidth(words) {
  return words.textContent.length > LETTERS_SIDE_BY_SIDE || words.scrollWidth > words.clientWidth + 1;
}

export function fit() {
  const contents = [...document.querySelectorAll(".scroller > .content")];
  const scrolled = contents.map((content) => content.scrollTop);
  let best = { pixels: Infinity };
  for (const density of DENSITIES) {
    setDensity(density);
    if (density[1] > 1 && [...document.querySelectorAll(".choice span")].some(needsWholeWidth)) continue;
    const pixels = contents.reduce((sum, content) => sum + content.scrollHeight - content.clientHeight, 0);
    // A list that scrolls anyway is no reason to break a name.
    if (density[2] && pixels >= NOTHING) continue;
    if (pixels < best.pixels) best = { pixels, density };
    if (pixels < NOTHING) break;
  }
  setDensity(best.density);
  contents.forEach((content, n) => {
    // Trying the densities may have lost the reader's place.
    if (content.scrollTop !== scrolled[n]) content.scrollTop = scrolled[n];
    signpost(content);
  });
}
