"""Puts a prompt on the TV, and takes the presses that answer it."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, Literal

import pygame

from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Device, Input
from game.engine.prompts import Option, Prompt
from game.engine.protocol import Answer
from game.engine.records import replace
from game.engine.text import Text, text
from game.scenes.board.countdown import Countdown
from game.scenes.board.layout import BUTTONS_Y, STAGE
from game.scenes.contests.arena import Arena
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import marked
from game.scenes.kit.menu import Item, Menu
from game.scenes.play.panel import StagePanel
from game.scenes.play.scene import TableScene
from game.scenes.race.stage.form_panel import FormPanel, tile_areas
from game.scenes.race.stage.show import RaceShow
from game.table.forms import Choice, Form, form_of

Mode = Literal["watching", "throwing", "reading", "choosing", "answering", "counting", "phoning"]
"""What the room is to do, which decides the hints in the status bar."""

PRESENTERS: dict[str, type["Presenter"]] = {}
"""By the kind of prompt."""


class Presenter:
    """This one serves any plain choice. A subclass that names `kinds` takes over for those."""

    kinds: ClassVar[tuple[str, ...]] = ()
    to_read: ClassVar[bool] = False
    """It comes with words that take a while to read, for people and bots alike."""
    bot_seconds: ClassVar[float] = 1.2
    is_open_to_the_room: ClassVar[bool] = False
    """Any device at the TV may answer, whoever is asked."""
    marks: ClassVar[Mapping[str, str]] = {}
    """Emoji for its buttons, by the option's id."""

    arena: Arena | None = None
    """A contest, which has the whole screen to itself."""

    def __init_subclass__(cls) -> None:
        PRESENTERS.update(dict.fromkeys(cls.__dict__.get("kinds", ()), cls))

    def __init__(self, scene: TableScene, show: RaceShow) -> None:
        self.scene, self.show, self.table = scene, show, scene.session.table
        self.menu = Menu(scene.console.audio, scene.timeline)

    @property
    def form(self) -> Form:
        return form_of(self.prompt, self.show.standing, self.show.pack)

    @property
    def prompt(self) -> Prompt:
        return self.scene.prompts[0]

    @property
    def at_the_tv(self) -> bool:
        """What is asked only of phones or bots may be private."""
        return self.scene.asking and not self.scene.waits_for_phones

    def panel(self) -> StagePanel | None:
        return FormPanel(self.scene, self.prompt, self.form)

    def offered(self) -> tuple[Option, ...]:
        """The prompt's options, with any that the screen adds."""
        return self.prompt.options

    def for_phones(self, prompt: Prompt) -> Prompt:
        return replace(prompt, options=self.offered())

    def tiles(self) -> list[Item]:
        """The options that are shown in the middle of the stage. The rest become buttons beneath."""
        leading = [choice for choice in self.form.choices if not choice.option.secondary]
        areas = tile_areas(self.form, len(leading))
        return [self._tile(choice, area) for choice, area in zip(leading, areas, strict=True)]

    def _tile(self, choice: Choice, area: pygame.FRect) -> Item:
        (option, piece), say, standing = choice, self.scene.say, self.show.standing
        choose = partial(self.choose, option.id)
        if option.seat is None or piece is None:
            return widgets.button(option.id, say(option.text), area, choose, option.icon)
        name = marked(standing.label(option.seat))
        if team := next(
            (one for one in standing.tokens if one.holder == option.seat and standing.is_team(one)), None
        ):
            name = say(standing.name_of(team))
        elif any(option.seat in token.partners for token in standing.tokens):
            name = f"{theme.PARTNER} {name}"
        return widgets.person_tile(
            option.id, area, piece, name, say(option.note) if option.note else "", choose
        )

    def items(self) -> list[Item]:
        if self.prompt.secret and not self.at_the_tv:
            return []
        tiles = self.tiles()
        # Bots get no buttons, which would only invite a press.
        rest = [
            one for one in self.offered() if self.scene.asking and one.id not in [tile.id for tile in tiles]
        ]
        width = min(420, STAGE.width / max(1, len(rest)) - 14)
        areas = widgets.grid(len(rest), max(1, len(rest)), STAGE.centerx, BUTTONS_Y, (width, 84), 14)
        return tiles + [
            widgets.button(
                one.id,
                self.scene.say(one.text),
                area,
                partial(self.choose, one.id),
                self.marks.get(one.id, one.icon),
            )
            for one, area in zip(rest, areas, strict=True)
        ]

    def come_up(self) -> None:
        """Called at first, and whenever a menu over it closes."""

    def lay_out(self) -> None:
        """Called whenever the prompts, or what is offered, have changed."""
        self.menu.offer(self.items())
        if self.scene.waits_for_phones:  # The room sees the choices, with no cursor to invite a press.
            self.menu.focus = None

    @property
    def mode(self) -> Mode:
        """While people at the TV are being asked."""
        return "choosing"

    @property
    def countdown(self) -> Countdown | None:
        """The clock that the room is shown."""
        return self.scene.countdown

    def live_prompts(self) -> tuple[Prompt, ...]:
        """Those that can be answered at the TV at this moment."""
        return (self.prompt,) if self.at_the_tv else ()

    def headline(self) -> Text | None:
        """Who must act, unless that is simply whoever's turn it is."""
        standing, seats = self.show.standing, self.prompt.seats
        if self.prompt.secret and self.at_the_tv:
            return text("peek.look_away", name=standing.label(seats[0]))
        if not self.prompt.each and any(
            one.id == standing.turn and one.seats == seats for one in standing.tokens
        ):
            return None
        return text("play.choose", names=self.scene.notices.names(seats))

    def respond(self, event: Input, device: Device) -> None:
        if not self.menu.chooses(event) or self.scene.guard.admit():
            self.menu.handle(event)

    def choose(self, option: str) -> None:
        self.scene.answer(self.prompt, option, self.scene.console.controls.last_device)

    def answer_from_phone(self, answer: Answer) -> None:
        self.scene.submit(answer)

    def leave(self) -> None:
        """Its prompts are no longer on screen."""

    def step(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        self.menu.draw(canvas, ready=self.scene.guard.ready or not self.scene.asking)


class ButtonsOnly(Presenter):
    """For a prompt whose own panel fills the middle of the stage."""

    def tiles(self) -> list[Item]:
        return []
