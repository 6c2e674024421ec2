"""Which screen leads to which in Circo: how many, contests and totals, initials, and the day's best."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from game.engine import chance
from game.kiosk.circus.best import ROWS, BestScores
from game.kiosk.circus.how_many import HowManyAtTheCircus
from game.kiosk.circus.initials import Initials
from game.kiosk.circus.outing import Outing, heats_for, programme
from game.kiosk.circus.scores import Score, Scores, today
from game.kiosk.circus.totals import Totals
from game.kiosk.config import CIRCUS
from game.kiosk.record import Record
from game.language.catalog import Catalog
from game.scenes.contests.results import Result
from game.scenes.contests.screen import ContestScreen
from game.scenes.kit.console import Console
from game.scenes.play.ending import Way
from game.table.heats import Player
from game.table.pieces import PIECES, character_of


class Circus:
    def __init__(self, console: Console, scores: Scores, record: Record, leave: Callable[[], None]) -> None:
        self._console, self.scores, self._record, self._leave = console, scores, record, leave
        self.outing: Outing | None = None
        """From the first contest until the visitors have left the best scores."""

    def ask_how_many(self) -> None:
        self._console.stage.push(HowManyAtTheCircus(self._console, self._welcome))

    def _welcome(self, count: int) -> None:
        """Each group gets the next characters, or the list would be all foxes."""
        first, say = len(self.scores.best), Catalog(self._console.language).say
        pieces = (PIECES[(first + n) % len(PIECES)] for n in range(count))
        self._start([Player(n, say(f"piece.{character_of(one)}"), one) for n, one in enumerate(pieces)])

    def _start(self, players: list[Player]) -> None:
        in_hand = self._console.controls.last_device
        self.outing = Outing(players, in_hand, programme(today()), random.getrandbits(48))
        self._record.started[CIRCUS] += 1
        self._record.save()
        self._play(self.outing)

    def _play(self, outing: Outing) -> None:
        """The buttons are shared out afresh each time, since a pad may have come or gone."""
        console, number = self._console, len(outing.scores)
        heats = heats_for(outing.players, outing.in_hand, console.controls.pads.devices)
        seed, finished = chance.derive(outing.seed, number), partial(self._count, outing)
        console.stage.reset(
            ContestScreen(console, outing.kinds[number], heats, seed, True, finished, self._leave)
        )

    def _count(self, outing: Outing, results: Sequence[Result]) -> None:
        outing.scores.append({one.player.id: one.score for one in results})
        if not outing.is_over:
            to_beat = max((one.total for one in self.scores.best), default=0)
            self._console.stage.reset(
                Totals(self._console, outing, to_beat, partial(self._play, outing), self._leave)
            )
            return
        own = [Score(one.piece, outing.total_of(one)) for one in outing.players]
        # Before the initials, so that the scores stand even if their owners walk away.
        self.scores.add(own)
        self._record.finished[CIRCUS] += 1
        self._record.save()
        signing = [one for one in self.scores.best[:ROWS] if one in own and self._console.shows_free_text]
        self._sign(outing, own, signing)

    def _sign(self, outing: Outing, own: list[Score], waiting: list[Score]) -> None:
        console = self._console

        def signed(initials: str) -> None:
            waiting[0].initials = initials
            self.scores.save()
            self._sign(outing, own, waiting[1:])

        if waiting:
            console.stage.reset(Initials(console, waiting[0], signed))
            return
        ways = (
            Way("again", "🎪", "ceremony.again", partial(self._start, outing.players)),
            Way("shelf", "📚", "ceremony.shelf", self._leave),
        )
        console.stage.reset(BestScores(console, self.scores.best, own, ways))
