// What there is to look at while others play: the board, the standings, and the best guessers.

import { board } from "./board.js";
import { art, artPath, classes, html, part, svg } from "./dom.js";
import { plate } from "./partners.js";
import { say } from "./words.js";

// In the map's units, in which a square is 100 wide.
const RADIUS = 50;
const PIECE = 200;
// More standings than this stand side by side, so that the board keeps its room.
const IN_ONE_COLUMN = 5;

function progress({ piece, text, value, top, note, active, share = value / top }, half) {
  return html(
    "div",
    { class: classes({ row: true, active, half }), "--tint": `var(--${piece ?? "pink"})`, "--share": share ?? 0 },
    art(piece ?? "heart"),
    html("span", {}, text),
    html("b", {}, note, " ", piece ? share !== null && String(value) : `${value}/${top}`),
  );
}

function track({ width, height, squares, roads }) {
  const viewBox = [-PIECE / 2, -PIECE * 0.9, width + PIECE, height + PIECE * 1.3].join(" ");
  return svg(
    "svg",
    { viewBox, class: "track", role: "img", "aria-label": say("board") },
    roads.map((road) => svg("polyline", { points: road.map((square) => squares[square].slice(0, 2)).join(" ") })),
    squares.map(([cx, cy, fill]) => svg("circle", { cx, cy, r: RADIUS, fill })),
    squares.map(([x, y, , icon]) => icon && svg("text", { x, y, dy: ".35em" }, icon)),
  );
}

// A piece keeps its node, so that it glides to its new square.
function stand(map, squares, rows) {
  const nodes = new Map([...map.querySelectorAll("image")].map((node) => [node.dataset.piece, node]));
  for (const row of rows) {
    const attributes = { href: artPath(row.piece), "data-piece": row.piece, x: -PIECE / 2, y: -PIECE * 0.85, width: PIECE, height: PIECE };
    const node = nodes.get(row.piece) ?? map.appendChild(svg("image", attributes));
    if (node.getAttribute("href") !== attributes.href) node.setAttribute("href", attributes.href);
    const sharing = rows.filter((one) => one.value === row.value);
    const aside = (sharing.indexOf(row) - (sharing.length - 1) / 2) * Math.min(60, 160 / sharing.length);
    // A podium lies past the last square.
    const [x, y] = squares[Math.min(row.value, squares.length - 1)];
    node.style.transform = `translate(${x + aside}px, ${y}px)`;
    nodes.delete(row.piece);
  }
  nodes.forEach((node) => node.remove());
}

function placePrize(map, squares, [square, icon]) {
  const node = map.querySelector(".prize") ?? map.appendChild(svg("text", { class: "prize" }, icon));
  const [x, y] = squares[square];
  node.style.transform = `translate(${x}px, ${y + RADIUS}px)`;
}

function guessers({ mine, most, best }) {
  return html(
    "div",
    { class: "row guessers" },
    html("span", {}, `🔮 ${say("my_guesses", { count: mine })}`),
    best.map((piece) => art(piece)),
    html("b", {}, most),
  );
}

// Gives the function that is told what there is to watch, or nothing while something else needs the room.
export function watching(parent) {
  const [verdict, map, standings] = ["verdict", "map", "standings"].map((kind) => part(parent, kind));
  return (watch, along) => {
    const { track: course, rows = [], meter, prize, seats, position } = watch || {};
    const wasRight = watch ? along?.was_right : null;
    verdict(wasRight, () => wasRight != null && html("b", { class: wasRight ? "right" : "" }, say(wasRight ? "guessed_right" : "guessed_wrong")));
    const node = map([course, seats, position], () => {
      if (seats) return html("div", { class: "square" }, board(seats, position), seats.map(plate));
      return course && track(course);
    });
    if (course && prize) placePrize(node.firstChild, course.squares, prize);
    if (course) stand(node.firstChild, course.squares, rows);
    const guessing = watch && along?.guessing;
    standings([rows, meter, guessing], () => [guessing && guessers(guessing), meter && progress(meter), ...rows.map((row) => progress(row, rows.length > IN_ONE_COLUMN))]);
  };
}
