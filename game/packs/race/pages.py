"""Pages of rules for a race whose author wrote none."""

from game.engine.text import Text, joined, text
from game.packs.pack import Page
from game.packs.race.pack import Board, Gauge


def sentences_from_rules(board: Board, meter: Gauge | None) -> dict[str, list[Text]]:
    """Sentences that state the rules, by topic. A rule that goes without saying has none."""
    race = board.race
    aim = [text(f"how.aim.{'team' if race.endings else 'podium' if board.places else 'first'}")]
    if meter and not race.endings:
        aim.append(text("how.aim.meter", meter=meter.title))
    return {
        "dice": [text("how.throw", count=race.dice)],
        "aim": aim,
        "chain": [text("how.chain" if race.chain else "how.no_chain")],
        "meeting": [text(f"how.meetings.{race.meeting}")] * (race.meeting != "share"),
        "finish": [text(f"how.finishes.{race.finish}")] * (race.finish != "reach"),
    }


def pages_from_rules(board: Board, meter: Gauge | None) -> tuple[Page, ...]:
    race, said = board.race, sentences_from_rules(board, meter)
    pages = [Page(text("how.race"), _paragraph(*said["dice"], *said["aim"]), "race", ())]
    if any(look.title for look in board.looks):
        pages.append(Page(text("how.squares"), _paragraph(*said["chain"]), "squares", ("throw", "trade")))
    if race.decks:
        pages.append(Page(text("how.cards"), text("how.reading"), "cards", ("card", "quiz", "verdict")))
    if said["meeting"]:
        picture = "swap" if race.meeting == "swap" else "meeting"
        pages.append(Page(text("how.meeting"), _paragraph(*said["meeting"]), picture, ("swap",)))
    if said["finish"]:
        picture = "podium" if board.places else "finish"
        pages.append(Page(text("how.finish"), _paragraph(*said["finish"]), picture, ()))
    return tuple(pages)


def _paragraph(*sentences: Text) -> Text:
    return joined(*sentences, by="list.then")
