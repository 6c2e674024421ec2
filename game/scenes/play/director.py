"""Plays the rules' events in order, each as a short script, and decides which panel is up."""

from game.arcade.tween import Runner, Script, Wait
from game.engine.protocol import Event
from game.rules.host import HandedOver, Renamed, SeatTaken, TurnForfeited
from game.scenes.play.cues import SCRIPTS, Cues, Moment, Reading, plays
from game.scenes.play.panel import StagePanel
from game.scenes.play.show import Show
from game.table.guesses import GuessesShown
from game.table.table import AnyTable

BOT_READING_SECONDS = 3.5


class Director:
    def __init__(self, show: Show, table: AnyTable) -> None:
        self._show, self._feed = show, table.events
        """The table adds to the feed as the game goes on."""
        self._played = table.shown_from
        self._foreseen = self._played
        self._runner: Runner | None = None
        self.reading = False
        """The show waits for the room to finish reading. Dismissing it is no action of the game."""
        self.readers: tuple[int, ...] = ()
        """The seats that the message concerns."""

    @property
    def drained(self) -> bool:
        return self._runner is None and self._played == len(self._feed)

    @property
    def events_shown(self) -> int:
        """How many of the table's events have been played to their end."""
        return self._played - (self._runner is not None and not self.reading)

    def step(self, skip_waits: bool) -> None:
        for event in self._feed[self._foreseen :]:
            self._show.foresee(event)
        self._foreseen = len(self._feed)
        while not self.drained:
            if self._runner is None:
                event = self._feed[self._played]
                self._runner = Runner(self._show.tempo, self.script_for(event))
                self._played += 1
            if self._runner.step(skip_waits):
                return
            self._runner = None

    def put_up(self, panel: StagePanel | None) -> None:
        self._show.panels.fill(panel, self._show.rushing)

    def script_for(self, event: Event) -> Script:
        """A panel stays up into the next script only if that yields it too, or takes no time."""
        show, has_panel = self._show, False
        show.line = event.line(show.standing)
        for cue in SCRIPTS.get(type(event), _plainly)(show, event):
            if isinstance(cue, StagePanel):
                self.put_up(cue)
                has_panel = True
                continue
            if isinstance(cue, Moment):
                following = self._feed[self._played : self._played + 1]
                show.guesses = next((one for one in following if isinstance(one, GuessesShown)), show.guesses)
                continue
            if not has_panel:
                self.put_up(None)
            yield self._until_read(cue.seats) if isinstance(cue, Reading) else cue

    def _until_read(self, seats: tuple[int, ...]) -> Wait:
        if all(self._show.people[seat].bot for seat in seats):
            return BOT_READING_SECONDS
        self.reading, self.readers = True, seats
        return lambda: not self.reading


def _plainly(show: Show, event: Event) -> Cues:
    """For an event that has no script: its line goes across the board."""
    show.apply(event)
    if show.line:
        show.tell()
        show.point_at(event)
        show.shout(show.line, event.icon, 1.8)
        show.sound("notice")
        yield 1.7


@plays
def _guesses_shown(show: Show, event: GuessesShown) -> Cues:
    """It takes no time, since they are shown beside the stage. The script before may have begun that."""
    show.guesses = event
    yield from ()


@plays
def _renamed(show: Show, event: Renamed) -> Cues:
    show.apply(event)
    yield from show.announce("✏️")


@plays
def _handed_over(show: Show, event: HandedOver) -> Cues:
    show.apply(event)
    yield from show.announce("🤖" if event.bot else "🙋")
    yield 1.6 * event.bot  # Or the bot's first move would take the news down unread.


@plays
def _seat_taken(show: Show, event: SeatTaken) -> Cues:
    show.apply(event)
    yield from show.announce("🙋")
    show.sound("join")
    yield 1.6


@plays
def _turn_forfeited(show: Show, event: TurnForfeited) -> Cues:
    yield from show.announce("⏭️")
    yield 1.2
