"""The real page in Firefox or WebKit, with a driven console. PHONE_PICTURES=DIR keeps screenshots."""

import base64
import os
import time
from pathlib import Path

from tests.phones.page.browser import AIM, IPHONE_ON_ITS_SIDE, NAME, USUAL
from tests.support import eventually

_HELPERS = (Path(__file__).parent / "browser.js").read_text(encoding="utf-8")
_TAKE_NOTES = """
window.errors = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(type, (one) => errors.push(`${type}: ${one.message ?? one.reason ?? one.blockedURI}`));
}
// A tap that the page does not count never comes this far.
addEventListener("click", () => (window.hasCounted = true));
"""
_HAS_ARRIVED = (
    "() => !window.isBeingLeft && location.protocol === 'http:' && document.readyState === 'complete'"
)
_SETTLE = """async () => {
  await Promise.allSettled([document.fonts.ready, ...shown("img").map((img) => img.decode())]);
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
# Asking the browser costs far more than a frame does.
_FRAMES_BETWEEN_GLANCES, _SECONDS_BETWEEN_GLANCES = 6, 0.05


class OtherHandset:
    def __init__(self, engine, party):
        self.engine, self.party = engine, party
        self.address = f"http://{NAME}:{party.room.port}"
        self.go("go", url=f"{self.address}/#{party.room.code}")
        self._toolbar = self.run("() => outerHeight - innerHeight")
        self._turn(USUAL)

    def run(self, function, *arguments):
        return self.engine("run", script=f"return ({function})(...arguments)", args=arguments)

    def go(self, command, on_its_own_clock=False, **parameters):
        assert self.run("() => window.errors ?? []") == []
        self.run("() => void (window.isBeingLeft = true, onpagehide = () => delete window.isBeingLeft)")
        self.engine(command, **parameters)
        # WebKit's driver may answer before the page has loaded, or even while the one before is still up.
        eventually(lambda: self.run(_HAS_ARRIVED))
        if not self.run("() => 'errors' in window"):
            self.engine("run", script=_TAKE_NOTES + ("" if on_its_own_clock else _HELPERS), args=[])

    def has(self, selector):
        return self.run("(selector) => Boolean(document.querySelector(selector))", selector)

    def read(self, selector, name="textContent"):
        return self.run("(selector, name) => document.querySelector(selector)[name]", selector, name)

    def until(self, condition, frames=_FRAMES_BETWEEN_GLANCES):
        def glance():
            time.sleep(_SECONDS_BETWEEN_GLANCES)
            for _ in range(frames):
                self.party.driver.frame()
            return condition()

        return condition() or self.party.without_a_frame(glance)

    def wait_for(self, selector):
        self.until(lambda: self.has(selector))

    def touch(self, point):
        x, y = map(round, point)
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": type, "button": 0} for type in ("pointerDown", "pointerUp")]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": self.engine.pointer}}
        self.engine("act", actions=[finger | {"actions": steps}])

    def tap(self, selector):
        """Again, as a guest would, if the page moved under the finger and so did not count it."""
        aim = f"(selector) => (window.hasCounted = false, ({AIM})(shown(selector), 0))"

        def counts():
            if point := self.run(aim, f"{selector}:not([inert] *)"):
                self.touch(point)
                self.run(_SETTLE)
            return point and self.run("() => hasCounted")

        self.until(counts)

    def type(self, selector, words):
        (element,) = self.run("(selector) => document.querySelector(selector)", selector).values()
        self.engine("type", id=element, text=words)

    def _turn(self, size):
        self.engine("resize", width=size[0], height=size[1] + self._toolbar)
        eventually(lambda: self.run("() => [innerWidth, innerHeight]") == list(size))
        self.run(_SETTLE)

    def look(self, name):
        for size in (IPHONE_ON_ITS_SIDE, USUAL):
            self._turn(size)
            if folder := os.environ.get("PHONE_PICTURES"):
                picture = Path(folder, f"{type(self.engine).__name__}-{size[0]}-{name}.png")
                picture.write_bytes(base64.b64decode(self.engine("photograph")))
            assert self.run("() => [...errors, ...faults()]") == [], (name, size)
