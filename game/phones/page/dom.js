// Building the page. Words only ever become text nodes, never markup.

import { directionOf, isTurning } from "./direction.js";

const SVG = "http://www.w3.org/2000/svg";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export function html(tag, attributes = {}, ...children) {
  const isTyped = tag === "input" || tag === "textarea";
  const parts = children.flat().filter((child) => child || child === 0);
  // Words that fill a paragraph also align it. Beside anything else they must not turn the layout round.
  const isAlone = parts.length === 1 && isTurning(parts[0]);
  const dir = isTyped ? "auto" : isAlone && directionOf(parts[0]);
  return fill(document.createElement(tag), { dir, ...attributes }, isAlone ? parts : parts.map(isolated));
}

const isolated = (child) => (isTurning(child) ? html("bdi", {}, child) : child);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);

// A game may bring pictures of its own for the pieces.
let skins = {};

export const reskin = (latest = {}) => (skins = latest);

export const artPath = (name) => skins[name] ?? `/art/${name}.svg`;

export const art = (name, kind = "") => html("img", { src: artPath(name), alt: "", class: kind });

export const button = (kind, onclick, ...children) =>
  html("button", { type: "button", class: kind, onclick }, ...children);

export const classes = (named) => Object.keys(named).filter((name) => named[name]).join(" ");

// A part of the page that is rebuilt only when what it shows has changed, so that typing and choices survive.
export function section(node) {
  let shown;
  return (content, build) => {
    const key = JSON.stringify([content, skins]);
    if (key !== shown) node.replaceChildren(...[build()].flat().filter(Boolean));
    shown = key;
    return node;
  };
}

export const part = (parent, kind) => section(parent.appendChild(html("div", { class: kind })));

// A line never ends between a number and the emoji that it counts.
const unbroken = (words) => words?.replace(/(\d) (?=\p{Extended_Pictographic})/gu, "$1\u00a0");

export const headline = (words) => html("h1", { "aria-live": "polite" }, unbroken(words));
