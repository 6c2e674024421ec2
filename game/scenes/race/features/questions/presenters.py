"""Asking for a friend, a question, the two answers, and the verdict on an open question."""

import dataclasses
from collections.abc import Callable
from functools import partial
from itertools import filterfalse
from typing import ClassVar

import pygame

from game.arcade.graphics.canvas import LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji
from game.arcade.input.buttons import Button, Device, Input, Point, Press
from game.engine.prompts import Option, Prompt
from game.engine.protocol import Answer
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.race.comparing import Asking
from game.rules.race.effects.agree import Friends
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme, widgets
from game.scenes.kit.menu import Item
from game.scenes.play.director import BOT_READING_SECONDS
from game.scenes.play.panel import StagePanel
from game.scenes.race.features.questions.panels import AskingPanel, FaceDownPanel, directions
from game.scenes.race.stage.presenter import ButtonsOnly, Mode, Presenter
from game.scenes.race.stage.seating import ChoosingASeat

_COUNT = Option("count", text("blind.count"))


def _asking_in(subject: object) -> Asking:
    assert isinstance(subject, Asking)
    return subject


class ChoosingAFriend(ChoosingASeat):
    kinds = ("friend",)

    def barred(self) -> dict[int, Text]:
        assert isinstance(self.prompt.subject, Friends)
        return dict(self.prompt.subject.barred)


class ChoosingAQuestion(Presenter):
    kinds, to_read, bot_seconds = ("question",), True, BOT_READING_SECONDS

    def panel(self) -> StagePanel:
        prompt, asking = self.prompt, _asking_in(self.prompt.options[0].subject)
        player, friend = self.show.standing.labels((asking.player, asking.friend))
        note = text("prompt.question_note", player=player, friend=friend)
        if self.at_the_tv:
            return StagePanel(self.scene, None, prompt.text, note)
        return FaceDownPanel(self.scene, self.show.pack.decks[asking.deck], prompt.text, note)

    def items(self) -> list[Item]:
        options, say = self.prompt.options if self.at_the_tv else (), self.scene.say
        areas = widgets.grid(len(options), 1, STAGE.centerx, 590, (STAGE.width - 40, 184), 16)
        return [
            _question_tile(
                one.id,
                area,
                say(one.text),
                _asking_in(one.subject),
                say("blind.open"),
                partial(self.choose, one.id),
            )
            for one, area in zip(options, areas, strict=True)
        ]


class _OnTheAskingPanel(ButtonsOnly):
    def panel(self) -> StagePanel:
        table, asking = self.table, _asking_in(self.prompt.subject)
        self._panel = panel = AskingPanel.of(self.show, asking)
        both = {asking.player, asking.friend}
        panel.on_phones = set(filter(table.on_a_phone, both)) if self.scene.asking else set()
        # After a resume or an undo, one of the two may have answered already.
        asked = (one for one in table.view().prompts if one.kind == self.prompt.kind)
        panel.locked = both - {seat for one in asked for seat in one.seats}
        return panel


class AnsweringBlind(_OnTheAskingPanel):
    kinds = ("answer",)

    @property
    def mode(self) -> Mode:
        return "answering"

    def items(self) -> list[Item]:
        return []

    def lay_out(self) -> None:
        self._panel.live = self.live_prompts()

    def leave(self) -> None:
        self._panel.live = ()

    def live_prompts(self) -> tuple[Prompt, ...]:
        """People with a device each answer together. Those who may be sharing one take turns."""
        prompts = tuple(filterfalse(self.table.is_for_phones, self.scene.prompts))
        devices = [self.table.person(prompt.seats[0]).device for prompt in prompts]
        together = None not in devices and len(set(devices)) == len(devices)
        return (prompts if together else prompts[:1]) if self.scene.asking else ()

    def headline(self) -> Text:
        standing, asking, prompts = (
            self.show.standing,
            self._panel.asking,
            self.live_prompts() or self.scene.prompts,
        )
        seat = prompts[0].seats[0]
        other = asking.friend if seat == asking.player else asking.player
        if seat in self._panel.on_phones:
            return text("phones.answering")
        if standing.people[other].bot:
            return text("blind.how")
        name, other_name = standing.labels((seat, other))
        return text("blind.together") if len(prompts) > 1 else text("blind.turn", name=name, other=other_name)

    def respond(self, event: Input, device: Device) -> None:
        scene, live = self.scene, self.live_prompts()
        if isinstance(event, Press) and event.button is Button.CONFIRM:
            scene.notices.nudge("blind.how")
        prompt = next((prompt for prompt in live if self.table.seat_for(prompt, device.id) is not None), None)
        if prompt is None:
            return
        clicked = (
            self._panel.direction_at(prompt, event) if isinstance(event, Point) and event.clicked else None
        )
        direction = event.button if isinstance(event, Press) else clicked
        if direction in directions(prompt) and direction and scene.guard.admit():
            scene.answer(prompt, directions(prompt)[direction], device)
            if clicked:
                scene.console.controls.park_pointer()
            if len(live) > 1:
                # The other is already reading the same screen, and may press in this very frame.
                scene.advance()
                scene.guard.open()


class Writing(_OnTheAskingPanel):
    """Phones type. Whoever has none answers aloud or on paper, and then starts the count."""

    kinds = ("write",)
    marks: ClassVar = {"count": "⏱️"}

    def for_phones(self, prompt: Prompt) -> Prompt:
        prompt = replace(prompt, seats=tuple(filter(self.table.on_a_phone, prompt.seats)) or prompt.seats)
        if self.scene.console.shows_free_text:
            return prompt
        ready = Option(prompt.options[0].id, text("along.ready"))
        return replace(prompt, input="choice", options=(ready,), heading=text("blind.aloud"))

    def offered(self) -> tuple[Option, ...]:
        return () if any(map(self.table.on_a_phone, self.prompt.seats)) else (_COUNT,)

    def headline(self) -> Text:
        return text("blind.open")

    def choose(self, option: str) -> None:
        prompt = self.prompt
        self.scene.submit(Answer(prompt.id, prompt.seats[0], prompt.options[0].id, only_for=prompt.seats))


class Judging(_OnTheAskingPanel):
    kinds = ("judge",)
    marks: ClassVar = {"agree": "💚"}

    def panel(self) -> StagePanel:
        super().panel()
        panel = self._panel
        panel.shown, panel.written = True, dict(_asking_in(self.prompt.subject).written)
        return panel

    def headline(self) -> Text:
        return self.prompt.text


def question_label(words: str, is_open: bool, ink: widgets.Ink = lambda style: style) -> Label:
    return Label(
        words,
        ink(dataclasses.replace(theme.BODY, size=42)),
        STAGE.width - 250,
        116 if is_open else 150,
        align=0,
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
