// The board of Partners, squared off to fill a phone. Each seat has the corner that it has on the TV.

import { artPath, classes, svg } from "./dom.js";
import { HOME, pieceOf } from "./move.js";
import { say } from "./words.js";

const SIDE = 14;
const TRACK = 4 * SIDE;
const MIDDLE = [SIDE / 2, SIDE / 2];
const START = -1;
const FOUR = [0, 1, 2, 3];
// In squares. A tap goes to the nearest thing that can be tapped, so a thumb need not be exact.
const REACH = 2.6;
// Positions are in squares, but are drawn this much larger, because WebKit rounds pictures and letters to whole units.
const UNITS = 100;

function turned(seat, x, y) {
  return seat ? turned(seat - 1, y, SIDE - x) : [x, SIDE - y];
}

function spot(owner, place, bed = 0) {
  if (place === HOME) return turned(owner, 1.85, 3.5 + bed * 1.2);
  if (place === START) return turned(owner, 1.2, 1.55);
  if (place >= TRACK) return turned(owner, 2.5 + (place - TRACK) * 0.85, 1.3 + (place - TRACK) * 0.85);
  return turned(Math.floor(place / SIDE), 0, place % SIDE);
}

const endOf = (hop) => spot(hop.owner, hop.path[hop.path.length - 1]);
const drawn = (...lengths) => lengths.map((length) => Math.round(length * UNITS));

function disc(at, radius, kind, tint) {
  const [cx, cy, r] = drawn(...at, radius);
  return svg("circle", { cx, cy, r, class: kind, "--tint": tint });
}

function line(spots, kind, tint) {
  return svg("polyline", { points: spots.map((at) => drawn(...at)).join(" "), class: kind, "--tint": tint });
}

function label(at, words, kind) {
  const [x, y] = drawn(...at);
  return svg("text", { x, y, dy: ".35em", class: kind }, words);
}

function square([across, down], side) {
  const [x, y, width] = drawn(across - side / 2, down - side / 2, side);
  return { x, y, width, height: width };
}

const picture = (at, name, size) => svg("image", { href: artPath(name), ...square(at, size) });

function ground(seats) {
  const corners = [...FOUR, 0].map((seat) => turned(seat, 0, 0));
  const own = seats.flatMap(({ tint }, seat) => {
    const lane = FOUR.map((n) => spot(seat, TRACK + n));
    return [
      line([spot(seat, (seat * SIDE + TRACK - 1) % TRACK), ...lane], "road", tint),
      line([spot(seat, START), spot(seat, seat * SIDE)], "road", tint),
      line([spot(seat, HOME, 0), spot(seat, HOME, 3)], "home", tint),
      line([turned(seat, 0.85, 7.8), turned(seat, 1.1, 8.2), turned(seat, 1.35, 7.8)], "arrow"),
      ...[...lane, spot(seat, START)].map((at) => disc(at, 0.48, "square", tint)),
      picture(spot(seat, START), "heart", 0.6),
    ];
  });
  const track = Array.from({ length: TRACK }, (_, place) => disc(spot(0, place), 0.42, "square", "var(--cream)"));
  return [line(corners, "road", "var(--ink)"), ...own, ...track];
}

// One for each piece at home, and elsewhere one for all of an owner's pieces on a square.
function stacks(position) {
  return position.flatMap((places, owner) => {
    const beds = places.filter((place) => place === HOME).map((place, bed) => ({ place, bed, count: 1 }));
    const out = [...new Set(places)].filter((place) => place !== HOME);
    const piled = out.map((place) => ({ place, bed: 0, count: places.filter((one) => one === place).length }));
    return [...beds, ...piled].map(({ place, bed, count }) => {
      const [x, y] = spot(owner, place, bed);
      const shared = place >= 0 && place < TRACK && position[(owner + 2) % 4].includes(place);
      const aside = shared ? (owner < 2 ? -0.3 : 0.3) : 0;
      return { owner, count, id: bed ? null : `${owner}:${place}`, at: [x + aside, y + aside] };
    });
  });
}

// What lies under the pieces, and what lies over them.
function preview(choice) {
  const { hop, chosen, isSwap, ways } = choice ?? {};
  if (!hop) return [[], []];
  if (isSwap) return [[line([spot(chosen[0].owner, chosen[0].from), spot(hop.owner, hop.from)], "trail swap")], []];
  const kind = hop.hurts ? "hurts" : "";
  const under = [
    line([hop.from, ...hop.path].map((place) => spot(hop.owner, place)), `trail ${kind}`),
    ...ways.filter((way) => way !== hop).map((way) => disc(endOf(way), 0.5, "goal other")),
  ];
  if (hop.hits.length) return [[...under, disc(endOf(hop), 1.05, `goal ${kind}`)], []];
  return [under, [disc(endOf(hop), 0.6, "goal"), label(endOf(hop), Math.abs(hop.steps) || "")]];
}

export function board(seats, position, choice, changed) {
  const standing = stacks(choice?.position(position) ?? position);
  const movable = new Set(choice?.hops.map(pieceOf));
  const inHand = [choice?.hop, ...(choice?.isSwap ? choice.chosen : [])].filter(Boolean).map(pieceOf);
  const targets = [
    ...standing.filter(({ id }) => movable.has(id)).map(({ id, at }) => ({ at, tap: () => choice.pickPiece(id) })),
    ...(choice?.ways ?? []).map((hop) => ({ at: endOf(hop), tap: () => (choice.hop = hop) })),
  ];

  function onclick(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(node.getScreenCTM().inverse());
    const distance = ({ at }) => Math.hypot(at[0] - x / UNITS, at[1] - y / UNITS);
    const [nearest] = targets.filter((one) => distance(one) < REACH).sort((a, b) => distance(a) - distance(b));
    nearest?.tap();
    if (nearest) changed();
  }

  const figures = standing
    .sort((one, other) => movable.has(one.id) - movable.has(other.id))
    .map(({ owner, count, id, at }) =>
      svg(
        "g",
        { class: classes({ piece: true, movable: movable.has(id), held: inHand.includes(id) }), "data-id": id },
        disc(at, movable.has(id) || inHand.includes(id) ? 0.95 : 0.72, "base", seats[owner].tint),
        picture(at, seats[owner].piece, 1.45),
        count > 1 && [disc([at[0] + 0.5, at[1] + 0.5], 0.36, "badge"), label([at[0] + 0.5, at[1] + 0.5], count, "count")],
      ),
    );
  const viewBox = Object.values(square(MIDDLE, SIDE + 2.2)).join(" ");
  const attributes = { viewBox, class: "board", role: "img", "aria-label": say("board"), "data-taps": targets.length > 0, onclick };
  const felt = svg("rect", { ...square(MIDDLE, SIDE + 2), rx: UNITS, class: "felt" });
  const [under, over] = preview(choice);
  const node = svg("svg", attributes, felt, ground(seats), under, figures, over);
  return node;
}
