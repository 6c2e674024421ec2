"""The board scene of a race."""

import pkgutil
from collections.abc import Callable, Iterator
from importlib import import_module

from game.arcade.graphics.canvas import RIGHT, Canvas
from game.arcade.input.buttons import Button, Device, Input, Point
from game.arcade.scene import Scene
from game.arcade.tween import Script
from game.engine.prompts import Prompt
from game.engine.protocol import Answer
from game.engine.text import Text, text
from game.rules.race.effects.contest import HoldContest
from game.scenes.board.layout import STAGE, TOP_ROW_Y
from game.scenes.contests.arena import Arena
from game.scenes.contests.tent import TENT
from game.scenes.host.exits import Exits
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Menu
from game.scenes.kit.widgets import box
from game.scenes.play.director import Director
from game.scenes.play.scene import TableScene
from game.scenes.race import features
from game.scenes.race.features.cards.panel import blank_cards
from game.scenes.race.features.contest.playbill import contest_sprites
from game.scenes.race.features.couples.letter_panels import STATIONERY
from game.scenes.race.features.questions.panels import FURNITURE
from game.scenes.race.features.turns.fork import arrow_button
from game.scenes.race.host import RacePauseMenu
from game.scenes.race.hud import Hud
from game.scenes.race.stage.consent import Consenting
from game.scenes.race.stage.entries import Scoring, Typing
from game.scenes.race.stage.everybody import EverybodyChooses
from game.scenes.race.stage.presenter import PRESENTERS, Mode, Presenter
from game.scenes.race.stage.show import RaceShow
from game.scenes.race.vignettes import RaceVignettes
from game.table.race.table import RaceTable
from game.table.session import Session

for _module in pkgutil.walk_packages(features.__path__, f"{features.__name__}."):
    import_module(_module.name)  # Its scripts and presenters register themselves.


def _presenter_for(prompt: Prompt) -> type[Presenter]:
    """Its own, or else the one for the way in which it is answered."""
    if prompt.kind in PRESENTERS:
        return PRESENTERS[prompt.kind]
    if prompt.input != "choice":
        return Typing if prompt.input == "text" else Scoring
    if prompt.consent:
        return Consenting
    return EverybodyChooses if prompt.each and not prompt.secret else Presenter


class RaceScene(TableScene):
    show: RaceShow
    vignettes = RaceVignettes
    room_for_a_sign = box(STAGE.centerx, TOP_ROW_Y + 4, STAGE.width + 16, 68)  # Over the hints.

    def __init__(self, console: Console, session: Session, exits: Exits) -> None:
        super().__init__(console, session, exits)
        assert isinstance(session.table, RaceTable)
        self.table = table = session.table
        self.show = RaceShow(self, table.pack, table.board, table.opening_standing)
        self.director = Director(self.show, table)
        self.presenter: Presenter | None = None
        self._no_menu = Menu(console.audio, self.timeline)
        self._laid_out_for: object = None
        self._hud = Hud(self, self.show, table.pack)

    @property
    def menu(self) -> Menu:
        return self.presenter.menu if self.presenter else self._no_menu

    @property
    def arena(self) -> Arena | None:
        return self.presenter.arena if self.presenter else None

    @property
    def mode(self) -> Mode:
        if self.director.reading:
            return "reading"
        if not (self.presenter and self.asking):
            return "counting" if self.show.panel and self.show.panel.in_suspense else "watching"
        return "phoning" if self.waits_for_phones else self.presenter.mode

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        has_contests = any(isinstance(one, HoldContest) for one in self.table.board.race.every_effect)
        # First, while little else is in memory, since making it takes three screenfuls for a moment.
        yield from canvas.prepare([TENT] * has_contests)
        yield from super().prepare(canvas)
        yield from self.show.load_blurred(canvas)
        yield from canvas.prepare(self._hud.sprites())
        pack, team = self.table.pack, bool(self.table.board.race.endings)
        for deck in pack.decks.values():
            yield from canvas.prepare(blank_cards(deck)[: 2 if team else None])
        yield from canvas.prepare(STATIONERY if pack.couples else FURNITURE if team else ())
        if self.table.board.race.track.has_forks:  # Any arrow opens the fonts for them all.
            yield from canvas.prepare(arrow_button(0, "🏁 10", focused) for focused in (True, False))
        if has_contests:
            yield from canvas.prepare(contest_sprites(self))

    def present(self) -> None:
        prompt = self.prompts[0]
        self.presenter = presenter = self.presenter or _presenter_for(prompt)(self, self.show)
        presenter.come_up()
        self.director.put_up(presenter.panel())
        self._lay_out(presenter)
        self.guard.reset(to_read=presenter.to_read or prompt.secret or self.mode == "answering")

    def _lay_out(self, presenter: Presenter) -> None:
        self._laid_out_for = (self.prompts, presenter.offered())
        presenter.lay_out()

    def dismiss(self) -> None:
        if self.presenter:
            self.presenter.leave()
        self.presenter = None

    def drop_closed_prompts(self) -> None:
        kind = self.prompt and self.prompt.kind
        super().drop_closed_prompts()
        if self.prompt and self.prompt.kind != kind:
            self.dismiss()
            self.present()
        elif self.presenter:
            self._lay_out(self.presenter)

    def _presenter_of(self, prompt: int) -> Presenter | None:
        return self.presenter if self.prompt and self.prompt.id == prompt else None

    def for_phones(self, prompt: Prompt) -> Prompt:
        return presenter.for_phones(prompt) if (presenter := self._presenter_of(prompt.id)) else prompt

    def answer_from_phone(self, answer: Answer) -> None:
        if presenter := self._presenter_of(answer.prompt):
            presenter.answer_from_phone(answer)
        else:
            self.submit(answer)

    @property
    def _is_open_to_the_room(self) -> bool:
        return self.presenter is not None and self.presenter.is_open_to_the_room

    @property
    def waits_for_phones(self) -> bool:
        return super().waits_for_phones and not self._is_open_to_the_room

    def prompt_for(self, device: Device) -> Prompt | None:
        return self.prompt if self._is_open_to_the_room else super().prompt_for(device)

    def live_prompts(self) -> tuple[Prompt, ...]:
        return self.presenter.live_prompts() if self.presenter else ()

    def respond(self, event: Input, device: Device) -> None:
        if self.presenter and self.mode != "phoning":
            self.presenter.respond(event, device)

    def bot_deliberates(self, prompt: Prompt, option: Callable[[], str | None]) -> Script:
        assert self.presenter
        self.menu.focus = None
        yield self.presenter.bot_seconds
        if self.menu.items and not prompt.each:
            self.menu.offer(self.menu.items, focus=option())
            self.console.audio.play("move")
            yield 0.5

    def pause_menu(self) -> Scene:
        return RacePauseMenu(
            self.console, self.session, self.exits, self.director.events_shown, self.typed_words
        )

    def hint_at(self, point: Point) -> Button | None:
        return self._hud.button_at(point)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if presenter := self.presenter:
            presenter.step(seconds)
            # A phone may have started a card's clock, which takes a button away.
            if self.asking and (self.prompts, presenter.offered()) != self._laid_out_for:
                self._lay_out(presenter)

    def _headline(self) -> Text:
        """Who must act, for the status bar."""
        standing, panel = self.show.standing, self.show.panel
        if panel and not self.prompts and (words := panel.headline()):
            return words
        if not standing.round:
            return text("play.starting")
        if self.presenter and self.asking and (words := self.presenter.headline()):
            return words
        active = next((token for token in standing.tokens if token.id == standing.turn), None)
        if active is None or standing.over:
            return text("play.over" if standing.over else "news.passed")
        plays = self.prompts or (active.racing and not active.skips and not active.held)
        key = "play.bots" if standing.people[active.holder].bot else "play.turn" if plays else "play.couple"
        return text(key, couple=standing.name_of(active))

    def interpolate(self, alpha: float) -> None:
        super().interpolate(alpha)
        if self.arena:
            self.arena.interpolate(alpha)

    def draw(self, canvas: Canvas) -> None:
        if self.arena:
            self.arena.draw(canvas)
            return

        def draw_controls() -> None:
            if self.presenter:
                self.presenter.draw(canvas)
                if (countdown := self.presenter.countdown) and self.show.panel:
                    countdown.draw(canvas, *self.show.panel.dial_at)

        self.show.draw(canvas, draw_controls)
        live = self.live_prompts()
        asked = live[0].seats[0] if len(live) == 1 and len(live[0].seats) == 1 else None
        self.crowd.draw_column(canvas)
        self._hud.draw(canvas, self.mode, self._headline(), self.guard, asked, self.crowd.covers_the_roster)
        self.draw_notices(canvas, STAGE.centerx, (STAGE.right, TOP_ROW_Y, RIGHT))
