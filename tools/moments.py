"""Names what a board is showing, so that a tour stops once at each kind of moment."""

from game.engine.records import tag_of
from game.rules.race.counters import CountersChanged
from game.rules.race.effects.contest import ContestDecided
from game.rules.race.effects.counting import TooDear
from game.rules.race.effects.prize import PrizeMoved
from game.rules.race.effects.vote import Voted
from game.rules.race.movement import Jumped, Landed
from game.rules.race.turns import LastRoundBegan
from game.scenes.partners.scene import PartnersScene
from game.scenes.race.features.cards.panel import CardPanel
from game.scenes.race.features.contest.playbill import Playbill
from game.scenes.race.features.couples.letter_panels import EnvelopesPanel, RevealPanel
from game.scenes.race.features.couples.swap_panel import CouplesPanel
from game.scenes.race.features.meters.panel import MeterPanel
from game.scenes.race.features.questions.panels import AskingPanel, DrawnPanel
from game.scenes.race.features.quiz.panel import QuizPanel
from game.scenes.race.scene import RaceScene
from game.scenes.race.stage.seating import SeatingPanel

_TOLD = ("thrown", "met", "placed", "skipped", "displaced", "held", "freed")
_NEWS = ("meter.now", *(f"news.{name}" for name in _TOLD))
_OF_A_FAIR = (TooDear, PrizeMoved, ContestDecided, LastRoundBegan, Voted)


def _progress(race: RaceScene) -> float:
    """From 0 to 1: by the rounds if they are counted, and else by the piece whose turn it is."""
    standing = race.show.standing
    if standing.round_limit:
        return standing.round / standing.round_limit
    return race.show.board.race.track.progress(standing.token(standing.turn).square) or 0


def race_moment(race: RaceScene) -> str | None:
    panel, settled = race.show.panel, race.guard.ready
    if race.arena:
        return f"contest-{race.arena.kind.id}-{race.arena.phase}"
    if isinstance(panel, Playbill):
        return "playbill"
    if isinstance(panel, CardPanel) and panel.counting:
        return "countdown"
    if isinstance(panel, CardPanel) and settled:
        sort = "-timed" if panel.card.seconds else "" if panel.card.task else "-move"
        return f"card-{panel.card.deck}{sort}"
    if isinstance(panel, AskingPanel):
        stage = (
            "verdict" if panel.agreed is not None else "counting" if panel.shown else str(len(panel.locked))
        )
        options = len(race.prompt.options) if race.prompt and race.prompt.secret else ""
        return (
            f"asking-{'open' if panel.asking.manner else 'blind'}{options}-{stage}"
            if settled or panel.counting
            else None
        )
    if isinstance(panel, QuizPanel):
        stage = "shown" if panel.quiz.shown else "asked"
        marked = {None: stage, True: "right", False: "wrong"}[panel.right]
        return f"quiz-{len(panel.quiz.choices)}-{marked}" if settled or panel.right is not None else None
    if isinstance(panel, DrawnPanel) or (isinstance(panel, SeatingPanel) and panel.throws):
        return "drawn" if isinstance(panel, DrawnPanel) else "starter-dice"
    if isinstance(panel, EnvelopesPanel):
        return "declared"
    if isinstance(panel, RevealPanel):
        return "revealed" if settled else "revealing"
    if isinstance(panel, MeterPanel):
        return "meter-full" if panel.full else None
    if isinstance(panel, CouplesPanel) and panel.crossing:
        return "swapped" if race.show.news.key == "news.swapped" else "swapping"
    if race.show.steps_left > 2:
        return "moving"
    if race.prompt and settled:
        late = race.prompt.kind in ("throw", "way") and _progress(race) >= 0.4
        return f"prompt-{race.prompt.kind}{'-late' * late}"
    if not panel and race.director.events_shown < len(race.table.events):
        event = race.table.events[race.director.events_shown]
        if isinstance(event, Landed) and race.show.board.looks[event.square].title:
            return f"square-{event.kind}"
        if isinstance(event, CountersChanged):
            return f"takings-{event.changes[0].counter}-{min(3, len({one.token for one in event.changes}))}"
        if isinstance(event, _OF_A_FAIR):
            return tag_of(type(event)).replace("_", "-")
        if isinstance(event, Jumped):
            return "jump-" + ("on" if event.square > race.show.standing.token(event.token).square else "back")
    return race.show.news.key.replace(".", "-") if race.show.news.key in _NEWS and not panel else None


def partners_moment(scene: PartnersScene) -> str | None:
    if picker := scene.picker:
        sort = picker.card if picker.card in ("7", "swap") else picker.consequence().key.removeprefix("move.")
        return f"move-{sort}{'-part' * bool(picker.chosen)}"
    if scene.peek and scene.prompt:
        return f"peek-{scene.prompt.kind}{'-late' * (scene.show.standing.round > 6)}"
    if scene.asking:
        return "look-away" if scene.show.standing.round > 6 else None
    news = scene.show.news.key
    return (
        news.replace(".", "-")
        if news in ("move.hits", "deal.discarded", "deal.helping", "deal.dealt")
        else None
    )
