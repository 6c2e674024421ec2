"""Hands the screen to a contest, and tells the rules its scores."""

from collections.abc import Mapping
from random import getrandbits

from game.arcade.graphics.canvas import Canvas
from game.engine import chance
from game.engine.prompts import Prompt
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.contests.programme import CONTESTS, first_that_fits, scores_of_bots
from game.rules.race.effects.contest import Bout, ContestDecided, ContestPlayed
from game.scenes.contests.arena import Arena
from game.scenes.contests.buttons import button_of, heats_at
from game.scenes.kit.menu import Item
from game.scenes.play.cues import Cues, plays
from game.scenes.play.panel import StagePanel
from game.scenes.play.scene import TableScene
from game.scenes.race.features.contest.playbill import Playbill
from game.scenes.race.stage.presenter import Mode, Presenter
from game.scenes.race.stage.show import RaceShow
from game.table.heats import Player

_SECONDS_FOR_THE_PLAYBILL = 2.2


class Competing(Presenter):
    kinds = ("contest",)

    def __init__(self, scene: TableScene, show: RaceShow) -> None:
        super().__init__(scene, show)
        assert isinstance(self.prompt.subject, Bout)
        self._bout = bout = self.prompt.subject
        players = [self._player(seat) for seat in self.prompt.seats]
        heats = heats_at(scene.console, players, turn=show.standing.round)
        id = first_that_fits(bout.candidates, sum(map(len, heats)), len(heats))
        # People who meet it again, after an undo or a restart, must not know what is coming.
        # A restart has no events yet, and nothing tells it from the restart before.
        has_people, occasion = not all(one.bot for one in players), len(self.table.events) or getrandbits(32)
        seed = chance.derive(bout.seed, self.prompt.id, occasion) if has_people else bout.seed
        self._coming = Arena(scene, CONTESTS[id], heats, seed, practice=id not in bout.known)
        self._playbill = Playbill(scene, self._coming, bout.stakes)
        self._opens_at = show.tempo.time + _SECONDS_FOR_THE_PLAYBILL
        show.sound("curtain")

    def _player(self, seat: int) -> Player:
        standing, person = self.show.standing, self.show.standing.people[seat]
        token = next(one for one in standing.tokens if seat in one.seats)
        device = button_of(self.scene.console, self.table.person(seat).device)
        piece = person.piece if token.partners else token.piece
        return Player(seat, person.label, piece, device, person.bot, token.id if token.partners else None)

    def panel(self) -> StagePanel:
        return self._playbill

    def come_up(self) -> None:
        self._coming.follow_the_buttons(lambda player: self.table.person(player.id).device)

    def items(self) -> list[Item]:
        return []

    def for_phones(self, prompt: Prompt) -> Prompt:
        return replace(prompt, seats=())

    @property
    def mode(self) -> Mode:
        return "counting"

    def live_prompts(self) -> tuple[Prompt, ...]:
        return ()

    def headline(self) -> Text:
        return text("counters.contest.for_all")

    def step(self, seconds: float) -> None:
        arena, console = self._coming, self.scene.console
        if console.speed == "instant" and not arena.has_people:
            self._report(scores_of_bots(arena.kind.id, self._bout.seed, self._bout.bots))
        elif self.arena:
            arena.step(seconds)
            if arena.is_over:
                self._report({one.player.id: one.score for one in arena.results})
        elif self.show.tempo.time >= self._opens_at:
            self.arena = arena

    def _report(self, scores: Mapping[int, int]) -> None:
        self.table.act(ContestPlayed(self._coming.kind.id, tuple(scores.items())))
        self.scene.drop_closed_prompts()

    def leave(self) -> None:
        self.scene.console.audio.play_music(self.show.pack.music)

    def draw(self, canvas: Canvas) -> None:
        self._coming.get_ready_to_draw(canvas)


@plays
def _contest_decided(show: RaceShow, event: ContestDecided) -> Cues:
    """The arena has shown how each person did. Which team has won is still news."""
    show.tell()
    show.sound("applause")
    if show.standing.has_teams or show.pack.couples:
        show.shout(show.news, event.icon, 2.2)
        yield 2.1
    else:
        yield 0.5
