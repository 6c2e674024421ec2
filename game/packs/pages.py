"""Pages of rules for a race whose author wrote none."""

from game.engine.text import Text, text
from game.packs.pack import Board, Gauge, Page


def pages_from_rules(board: Board, meter: Gauge | None) -> tuple[Page, ...]:
    race = board.race
    aim = "team" if race.endings else "podium" if board.places else "first"
    sentences = [text("how.throw", count=race.dice), text(f"how.aim.{aim}")]
    if meter and not race.endings:
        sentences.append(text("how.aim.meter", meter=meter.title))
    pages = [Page(text("how.race"), _paragraph(*sentences), "race", ())]
    if any(look.title for look in board.looks):
        words = text("how.chain" if race.chain else "how.no_chain")
        pages.append(Page(text("how.squares"), words, "squares", ("throw", "trade")))
    if race.decks:
        pages.append(Page(text("how.cards"), text("how.reading"), "cards", ("card", "quiz", "verdict")))
    if race.meeting != "share":
        picture = "swap" if race.meeting == "swap" else "meeting"
        pages.append(Page(text("how.meeting"), text(f"how.meetings.{race.meeting}"), picture, ("swap",)))
    if race.finish != "reach":
        picture = "podium" if board.places else "finish"
        pages.append(Page(text("how.finish"), text(f"how.finishes.{race.finish}"), picture, ()))
    return tuple(pages)


def _paragraph(first: Text, *rest: Text) -> Text:
    return text("list.then", first=first, second=_paragraph(*rest)) if rest else first
