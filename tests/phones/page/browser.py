"""The real page in Chromium, at a phone's size, on a clock that moves only when a test says so."""

import json
import os
import socket
from itertools import count
from pathlib import Path

# Under a name, unlike under 127.0.0.1, the page is no secure context, just as on a real network.
NAME = f"{socket.gethostname().lower()}.local"
SMALL, USUAL, TALL, ON_ITS_SIDE = (320, 568), (390, 664), (390, 844), (568, 320)
IPHONE_ON_ITS_SIDE = (750, 340)
"""Between its notch and the margin opposite, and below Safari's bar."""
COMFORT = {"stay_together": False, "skip_kisses": False, "level": "daring"}
_LOADS = count()
_HERE = Path(__file__).parent
AIM = """async (all, index) => {
  const target = all.at(index);
  if (target && !isInSight(target)) {
    target.scrollIntoView({block: "center"});
    await new Promise((done) => setTimeout(done, 150));
  }
  // The page would do so within a tenth of a real second, which the test does not wait for.
  (await import("/taps.js")).noteLayout();
  letPass(1000);
  return target && middleOf(target);
}"""


def race_view(*options, text="", notes=(), picture="", prompt=1, **more):
    """A view such as the console sends, for the cases that a short game does not bring."""
    listed = [
        {"id": f"option-{n}", "text": words, "secondary": False} if isinstance(words, str) else words
        for n, words in enumerate(options)
    ]
    card = {"icon": "🎭", "text": text, "notes": notes, "picture": picture} if text else None
    ask = (
        {"prompt": prompt, "kind": "card", "card": card, "options": listed, "input": "choice"}
        if options
        else None
    )
    own = {"name": "Massimiliano", "piece": "fox", "title": "Coppie", "game": 7, "seat": 0}
    table = {
        "headline": "Tocca a te!",
        "news": "",
        "reading": None,
        "paused": False,
        "rows": [],
        "meter": None,
    }
    return {"type": "view", "screen": "race", **own, **table, "ask": ask, **more}


class Tab:
    def __init__(self, browser, locale, size, sharpness=2):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=sharpness,
            is_mobile=True,
            has_touch=True,
            locale=locale,
            reduced_motion="reduce",
        )
        self.context.add_init_script(path=_HERE / "browser.js")
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on("console", lambda line: "Security" in line.text and self.errors.append(line.text))

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def let_pass(self, milliseconds):
        self.page.evaluate("letPass", milliseconds)

    def aim(self, selector, index=0):
        """Takes a good look, and gives the point to tap. None if there is no such thing."""
        return self.page.locator(selector).evaluate_all(AIM, index)

    def touch(self, point):
        self.page.touchscreen.tap(*point)

    def tap(self, selector, index=0):
        if point := self.aim(selector, index):
            self.touch(point)

    def faults(self):
        return self.page.evaluate("faults()")


class ScriptedTab(Tab):
    """Its files come from a real console, but it hears only what the test says, and as late as it says."""

    def __init__(self, browser, port, locale="it-IT", size=SMALL):
        super().__init__(browser, locale, size, sharpness=2 if os.environ.get("PHONE_PICTURES") else 1)
        self.context.add_init_script(path=_HERE / "scripted_socket.js")
        self._port = port

    def load(self, token="known"):
        # Another query each time, since a change of the fragment alone loads nothing.
        self.page.goto(f"http://localhost:{self._port}/?token={token or ''}&load={next(_LOADS)}#BCDF")
        self.page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => {})")
        self.sent()
        return self

    def hear(self, *messages):
        # As one string, which Playwright passes on far more quickly than it does a tree of values.
        self.page.evaluate("(messages) => JSON.parse(messages).forEach(hear)", json.dumps(messages))

    def sent(self):
        """Since this was last asked."""
        return self.page.evaluate("sent.splice(0)")

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def photograph(self, name):
        if folder := os.environ.get("PHONE_PICTURES"):
            self.page.evaluate("Promise.allSettled(shown('img').map((img) => img.decode()))")
            self.page.screenshot(path=Path(folder, f"{self.page.viewport_size['width']}-{name}.png"))
