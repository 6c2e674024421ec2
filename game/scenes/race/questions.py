"""Puts a prompt of the rules on the screen, as a panel and a menu."""

from collections.abc import Callable
from functools import partial

from game.engine.protocol import Option, Prompt
from game.engine.text import Text, joined, text
from game.packs.pack import Pack
from game.rules.race.events import CardFace, Letter, Pairing, Suit
from game.rules.race.state import Token
from game.rules.race.steps import couple_name
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen, marked
from game.scenes.kit.menu import Item
from game.scenes.race.card_panel import CENTRE, CardPanel
from game.scenes.race.couples_panel import CouplesPanel
from game.scenes.race.layout import BUTTONS_Y, STAGE
from game.scenes.race.letters_panel import LETTER_AREAS, letter_sprite, suitors
from game.scenes.race.panel import StagePanel
from game.scenes.race.show import Show

CLOCK = Option("clock", text("card.start_clock"))
"""The screen's own addition to a timed card. A timer is not an action."""
_ICONS = {"clock": "⏱️", "done": "✅", "exchange": "🔄", "swap": "💞"}


class Questions:
    def __init__(self, screen: Screen, pack: Pack, show: Show, choose: Callable[[str], None]) -> None:
        self._screen, self._pack, self._show, self._choose = screen, pack, show, choose

    def stage(self, prompt: Prompt) -> None:
        """Sets the panel, unless the events before the prompt have already put the same one up."""
        screen, show, subject = self._screen, self._show, prompt.subject
        if isinstance(subject, CardFace):
            if show.panel is None or show.panel.subject != subject:
                deck = self._pack.decks[subject.deck]
                show.panel = CardPanel(screen, show.standing, deck, subject, show.tempo, CENTRE)
        elif isinstance(subject, Pairing):
            show.panel = CouplesPanel(screen, show.standing, subject, prompt.text)
        elif isinstance(subject, Suit):
            first, second = (figure.label for figure in suitors(show.standing, subject))
            show.panel = StagePanel(
                screen, subject, prompt.text, text("reveal.note", first=first, second=second)
            )
        elif prompt.kind == "throw":
            show.panel = None
        else:
            show.panel = StagePanel(screen, None, prompt.text, text(f"prompt.{prompt.kind}_note"))

    def items(self, prompt: Prompt, for_bots: bool) -> list[Item]:
        if prompt.kind == "throw":
            return []
        pictured = [option for option in prompt.options if option.subject]
        # Bots get no buttons, which would only invite a press.
        plain = [option for option in prompt.options if not option.subject and not for_bots]
        panel = self._show.panel
        if plain and isinstance(panel, CardPanel) and panel.seconds_left and not panel.counting:
            plain.insert(0, CLOCK)
        width = min(420, STAGE.width / max(1, len(plain)) - 14)
        areas = widgets.grid(len(plain), max(1, len(plain)), STAGE.centerx, BUTTONS_Y, (width, 84), 14)
        buttons = [
            widgets.button(
                option.id,
                self._screen.say(option.text),
                area,
                partial(self._choose, option.id),
                _ICONS.get(option.id, ""),
            )
            for option, area in zip(plain, areas, strict=True)
        ]
        return [*(self._pictured(option, n, len(pictured)) for n, option in enumerate(pictured)), *buttons]

    def _pictured(self, option: Option, index: int, count: int) -> Item:
        say, standing, subject = self._screen.say, self._show.standing, option.subject
        choose = partial(self._choose, option.id)
        if isinstance(subject, Letter):
            normal, focused = (letter_sprite(subject.symbol, say(subject.text), on) for on in (False, True))
            return Item(option.id, LETTER_AREAS[index], normal, focused, choose)
        columns = 3 if count > 4 else count
        size = (STAGE.width / 3 - 16, 150) if count > 4 else (320, 410)
        area = widgets.grid(count, columns, STAGE.centerx, 545, size, 16)[index]
        if isinstance(subject, Suit):
            chosen, holder = standing.people[subject.chosen], standing.token(subject.rival).holder
            note = say("prompt.now_with", holder=standing.people[holder].label)
            name = f"{theme.PARTNER} {marked(chosen.label)}"
            return widgets.person_tile(option.id, area, chosen.piece, name, note, choose)
        assert isinstance(subject, Token)
        name = marked(standing.people[subject.holder].label)
        return widgets.person_tile(
            option.id, area, subject.piece, name, say("play.square", square=subject.square), choose
        )

    def headline(self, prompt: Prompt | None) -> Text:
        """Who must act, for the status bar."""
        standing = self._show.standing
        active = next((token for token in standing.tokens if token.id == standing.turn), None)
        if active is None or standing.over:
            return text("play.over" if standing.over else "news.passed")
        couple = couple_name(standing, active)
        if standing.people[active.holder].bot:
            return text("play.bots", couple=couple)
        if prompt and prompt.kind == "swap":
            return text("play.decide")
        if prompt and prompt.kind in ("declare", "pick"):
            return text("play.choose", names=joined(*standing.labels(prompt.seats)))
        return text(
            "play.turn" if prompt or (active.racing and not active.skips) else "play.couple", couple=couple
        )
