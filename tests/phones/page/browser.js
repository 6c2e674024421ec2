// Runs in Chromium before the page does, and in the other browsers once it has loaded.

// The clock by which the page judges taps stands still, so a test is the same however busy the machine is.
let clock = Math.ceil(performance.now());
const due = [];
performance.now = () => clock;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });

window.after = (milliseconds, action) => due.push({ at: clock + milliseconds, action });

window.letPass = (milliseconds) => {
  const end = clock + milliseconds;
  while (due[0]?.at <= end) {
    clock = due[0].at;
    due.shift().action();
  }
  clock = end;
};

window.setLocked = (isLocked) => {
  Object.defineProperty(document, "hidden", { value: isLocked, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};

window.middleOf = (node) => {
  const box = node.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};

// All of it, and with nothing lying over it.
window.isInSight = (node) => {
  const box = node.getBoundingClientRect();
  const frame = node.closest(".content")?.getBoundingClientRect() ?? box;
  const sign = node.closest(".scroller")?.querySelector(".more:not([hidden])");
  const floor = sign && sign !== node ? sign.getBoundingClientRect().top : frame.bottom;
  return box.top >= Math.max(0, frame.top) - 4 && box.bottom <= Math.min(innerHeight, floor) + 4;
};

window.shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.getClientRects().length);

window.outOfSight = () =>
  shown("button, input, h1, p, .paper b, figure, .row, .board").filter((node) => !isInSight(node));

window.faults = () => [
  ...(document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : []),
  ...shown("button, input").flatMap((node) => {
    const box = node.getBoundingClientRect();
    const fits = (node.matches("input") || node.scrollWidth <= node.clientWidth + 8) && box.right <= innerWidth;
    return fits && box.height >= 44 && box.width >= 40 ? [] : [`${node.outerHTML} is cramped`];
  }),
  ...shown("input, textarea")
    .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 16)
    .map((node) => `an iPhone would zoom in on ${node.outerHTML}`),
  ...shown("body *")
    .filter((node) => getComputedStyle(node).touchAction === "auto")
    .map((node) => `an iPhone would zoom in on a double tap on ${node.outerHTML}`),
  ...shown("header").filter((node) => node.scrollWidth > node.clientWidth).map(() => "the header overflows"),
  ...shown("header b").filter((node) => node.clientWidth < 60).map(() => "the header has no room for a name"),
  ...outOfSight()
    .filter((node) => !node.closest(".scroller")?.querySelector(".more:not([hidden])"))
    .filter((node) => !node.closest(".content")?.scrollTop)
    .map((node) => `${node.outerHTML} is out of sight, with no sign of it`),
];
