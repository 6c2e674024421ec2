"""Puts a prompt of the rules on the screen, as a panel and a menu."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.arcade.graphics.canvas import LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji
from game.engine.protocol import Option, Prompt
from game.engine.text import Text, joined, text
from game.packs.pack import RacePack
from game.rules.race.events import Asking, CardFace, Friends, Letter, Newcomer, Pairing, QuizFace, Suit
from game.rules.race.state import Token
from game.rules.race.steps import couple_name
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen, marked
from game.scenes.kit.menu import Item
from game.scenes.play.layout import BUTTONS_Y, STAGE
from game.scenes.race.card_panel import CardPanel
from game.scenes.race.consent import NewcomerPanel
from game.scenes.race.couples_panel import CouplesPanel
from game.scenes.race.letters_panel import LETTER_AREAS, letter_sprite, suitors
from game.scenes.race.panel import StagePanel
from game.scenes.race.question_panels import COUNT_SECONDS, AskingPanel, FaceDownPanel
from game.scenes.race.quiz_panel import QuizPanel
from game.scenes.race.seating_panel import SeatingPanel, seat_notes
from game.scenes.race.show import RaceShow

# The screen's own additions to a timed card and an open question. A timer is not an action.
CLOCK = Option("clock", text("card.start_clock"))
COUNT = Option("count", text("blind.count"))
_ICONS = {
    "count": "⏱️",
    "dice": "🎲",
    "agree": "💚",
    "clock": "⏱️",
    "done": "✅",
    "exchange": "🔄",
    "swap": "💞",
    "show": "👀",
    "right": "✅",
    "wrong": "❌",
}


class Questions:
    def __init__(self, screen: Screen, pack: RacePack, show: RaceShow, choose: Callable[[str], None]) -> None:
        self._screen, self._pack, self._show, self._choose = screen, pack, show, choose

    def stage(self, prompt: Prompt, waiting: set[int], at_the_tv: bool) -> None:
        """Sets the panel, unless the events before the prompt have already put the same one up.

        `waiting` is every seat that has an open prompt. What is asked only of phones or bots may be private.
        """
        screen, show, subject = self._screen, self._show, prompt.subject
        if isinstance(subject, CardFace):
            if show.panel is None or show.panel.subject != subject:
                show.panel = CardPanel(screen, show.standing, self._pack, subject, show.tempo)
        elif isinstance(subject, QuizFace):
            show.panel = QuizPanel(screen, self._pack, subject)
        elif isinstance(subject, Pairing):
            show.panel = CouplesPanel(screen, show.standing, subject, prompt.text)
        elif isinstance(subject, Newcomer):
            couple = joined(*show.standing.labels(prompt.seats), by="list.couple")
            asked = text("consent.asking", couple=couple, question=prompt.text)
            title = asked if at_the_tv else text("consent.finding_a_place", name=subject.label)
            show.panel = NewcomerPanel(screen, subject, title)
        elif isinstance(subject, Suit):
            first, second = (figure.label for figure in suitors(show.standing, subject))
            show.panel = StagePanel(
                screen, subject, prompt.text, text("reveal.note", first=first, second=second)
            )
        elif isinstance(subject, Asking):
            if show.panel is None or show.panel.subject != subject:
                show.panel = AskingPanel(screen, show.standing, self._pack.decks[subject.deck], subject)
                # After a resume or an undo, one of the two may have answered already.
                show.panel.locked = {subject.player, subject.friend} - waiting if prompt.secret else set()
        elif prompt.kind in ("starter", "friend"):
            barred = dict(subject.barred) if isinstance(subject, Friends) else {}
            notes = seat_notes(show.standing, barred) if subject else {}
            words = (prompt.text, next(iter(barred.values()), text(f"prompt.{prompt.kind}_note")))
            show.panel = SeatingPanel(screen, show.standing, words, notes, offered=list(_seats_in(prompt)))
        elif isinstance(asking := prompt.options[0].subject, Asking):
            player, friend = show.standing.labels((asking.player, asking.friend))
            note = text("prompt.question_note", player=player, friend=friend)
            if at_the_tv:
                show.panel = StagePanel(screen, None, prompt.text, note)
            else:
                show.panel = FaceDownPanel(screen, self._pack.decks[asking.deck], prompt.text, note)
        elif prompt.kind == "throw":
            show.panel = None
        else:
            show.panel = StagePanel(screen, None, prompt.text, text(f"prompt.{prompt.kind}_note"))

    def items(self, prompt: Prompt, for_bots: bool) -> list[Item]:
        if prompt.kind == "throw" or prompt.secret or isinstance(self._show.panel, FaceDownPanel):
            return []
        if isinstance(quiz := self._show.panel, QuizPanel) and quiz.quiz.choices:
            return [
                quiz.item(n, one.id, partial(self._choose, one.id)) for n, one in enumerate(prompt.options)
            ]
        pictured = [option for option in prompt.options if option.subject]
        # Bots get no buttons, which would only invite a press.
        plain = [option for option in self.offered(prompt) if not option.subject and not for_bots]
        panel, seated = self._show.panel, []
        if isinstance(panel, SeatingPanel):
            seated = [panel.item(seat, partial(self._choose, id)) for seat, id in _seats_in(prompt).items()]
            plain = [option for option in plain if option.id not in _seats_in(prompt).values()]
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
        return [
            *(self._pictured(option, n, len(pictured)) for n, option in enumerate(pictured)),
            *seated,
            *buttons,
        ]

    def offered(self, prompt: Prompt) -> tuple[Option, ...]:
        panel = self._show.panel
        if prompt.kind == "judge" and isinstance(panel, AskingPanel) and not panel.counted:
            return () if panel.writing or panel.count_ends else (COUNT,)
        if isinstance(panel, CardPanel) and panel.countdown.left and not panel.counting:
            return (CLOCK, *prompt.options)
        return prompt.options

    def start_clock(self, option: str) -> bool:
        """Whether the option was one of the screen's own, which only starts a timer."""
        panel = self._show.panel
        if option == CLOCK.id and isinstance(panel, CardPanel):
            panel.counting = True
        elif option == COUNT.id and isinstance(panel, AskingPanel):
            panel.count_ends = self._screen.timeline.time + COUNT_SECONDS
            self._screen.console.audio.play("drumroll", duck_music=True)
        return option in (CLOCK.id, COUNT.id)

    def _pictured(self, option: Option, index: int, count: int) -> Item:
        say, standing, subject = self._screen.say, self._show.standing, option.subject
        choose = partial(self._choose, option.id)
        if isinstance(subject, Letter):
            normal, focused = (letter_sprite(subject.symbol, say(subject.text), on) for on in (False, True))
            return Item(option.id, LETTER_AREAS[index], normal, focused, choose)
        if isinstance(subject, Asking):
            area = widgets.grid(count, 1, STAGE.centerx, 590, (STAGE.width - 40, 184), 16)[index]
            return _question_tile(option.id, area, say(subject.text), subject, say("blind.open"), choose)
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

    def headline(self, prompts: Sequence[Prompt]) -> Text:
        """Who must act, for the status bar."""
        standing, prompt = self._show.standing, prompts[0] if prompts else None
        panel = self._show.panel
        if (
            isinstance(panel, AskingPanel)
            and not prompt
            and (len(panel.locked) == 2 or panel.agreed is not None)
        ):
            return text({None: "blind.suspense", True: "blind.alike", False: "blind.unlike"}[panel.agreed])
        if not standing.round:
            return text("play.starting")
        if (
            prompt
            and isinstance(asking := prompt.subject, Asking)
            and not standing.people[prompt.seats[0]].bot
        ):
            other = asking.friend if asking.player in prompt.seats else asking.player
            if not prompt.secret:
                return prompt.text if isinstance(panel, AskingPanel) and panel.counted else text("blind.open")
            if isinstance(panel, AskingPanel) and prompt.seats[0] in panel.on_phones:
                return text("phones.answering")
            if standing.people[other].bot:
                return text("blind.how")
            name, other_name = standing.labels((prompt.seats[0], other))
            return (
                text("blind.together")
                if len(prompts) > 1
                else text("blind.turn", name=name, other=other_name)
            )
        if prompt and prompt.kind == "question" and not standing.people[prompt.seats[0]].bot:
            return text("play.choose", names=joined(*standing.labels(prompt.seats)))
        if prompt and prompt.each and not standing.people[prompt.seats[0]].bot:
            return text("play.decide" if prompt.kind == "swap" else "consent.in_secret")
        active = next((token for token in standing.tokens if token.id == standing.turn), None)
        if active is None or standing.over:
            return text("play.over" if standing.over else "news.passed")
        couple = couple_name(standing, active)
        if standing.people[active.holder].bot:
            return text("play.bots", couple=couple)
        if prompt and prompt.kind == "verdict":
            return prompt.text
        if prompt and prompt.kind in ("declare", "pick"):
            return text("play.choose", names=joined(*standing.labels(prompt.seats)))
        return text(
            "play.turn"
            if prompt or (active.racing and not active.skips and not active.held)
            else "play.couple",
            couple=couple,
        )


def _seats_in(prompt: Prompt) -> dict[int, str]:
    """The seats that a prompt offers, with the id of each one's option."""
    return {
        int(option.id.removeprefix("seat-")): option.id
        for option in prompt.options
        if option.id.startswith("seat-")
    }


def question_label(words: str, is_open: bool, ink: widgets.Ink = lambda style: style) -> Label:
    return Label(
        words, ink(replace(theme.BODY, size=42)), STAGE.width - 250, 116 if is_open else 150, align=0
    )


def _question_tile(
    id: str, area: pygame.FRect, words: str, asking: Asking, open_note: str, choose: Callable[[], None]
) -> Item:
    def content(ink: widgets.Ink) -> list[Placed]:
        middle = area.height / 2 - 4
        parts = [
            Placed(Emoji("💬" if asking.manner else asking.icon, 100), 90, middle),
            Placed(
                question_label(words, bool(asking.manner), ink),
                170,
                middle - 18 * bool(asking.manner),
                LEFT,
            ),
        ]
        if asking.manner:
            parts.append(Placed(Label(open_note, ink(theme.NOTE)), 170, area.height - 36, LEFT))
        return parts

    return widgets.tile(id, area, content, choose)
