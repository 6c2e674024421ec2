"""Pages of rules for a race whose author wrote none."""

from game.engine.text import Text, joined, text
from game.packs.pack import Page
from game.packs.race.pack import Board, RacePack
from game.rules.race.counters import holdings, icon_of
from game.rules.race.effects.conditions import If, Win
from game.rules.race.effects.contest import HoldContest
from game.rules.race.effects.quiz import Quiz
from game.rules.race.step import DeckEffect, consequences

_TIMED = text("counters.how.timed")


def sentences_from_rules(pack: RacePack, board: Board) -> dict[str, list[Text]]:
    """Sentences that state the rules, by topic. A rule that goes without saying has none."""
    race, meter, is_limited = board.race, pack.meter, pack.round_limit or pack.minutes
    if race.most_wins:
        aim = [text("counters.how.most", icon=icon_of(race.most_wins[0]))]
    elif race.is_won_on_counters:
        aim = [text("counters.how.ahead")] if is_limited else []
    else:
        aim = [text(f"how.aim.{'team' if race.endings else 'podium' if board.places else 'first'}")]
    if meter and not race.endings:
        aim.append(text("how.aim.meter" if aim else "counters.how.meter", meter=meter.title))
    if any(isinstance(effect, Win) for effect in race.every_effect):
        aim.append(_how_to_win_outright(board))
    if is_limited:
        aim.append(text("counters.how.limit", count=pack.round_limit) if pack.round_limit else _TIMED)
    return {
        "dice": [text("how.throw", count=race.dice)],
        "aim": aim,
        "chain": [text("how.chain" if race.chain else "how.no_chain")],
        "meeting": [text(f"how.meetings.{race.meeting}")] * (race.meeting != "share"),
        "finish": [text(f"how.finishes.{race.finish}")]
        * (race.finish != "reach" and race.track.goal is not None),
    }


def _how_to_win_outright(board: Board) -> Text:
    """It is spelled out if it is to bring counters to a square that has a name."""
    race = board.race
    for kind, look in zip(race.track.kinds, board.looks, strict=False):
        for effect in (*race.kinds.get(kind, ()), *race.passing.get(kind, ())):
            if (
                look.title
                and isinstance(effect, If)
                and effect.has
                and not effect.place
                and Win() in effect.then
            ):
                return text("counters.how.bring", what=holdings(effect.has), square=look.title)
    return text("counters.how.win")


def _pages_on_cards(board: Board) -> list[Page]:
    dealing = [effect for effect in board.race.every_effect if isinstance(effect, DeckEffect)]
    asked = {effect.who if isinstance(effect, Quiz) else None for effect in dealing}
    pages = []
    if board.race.decks and asked != {"everybody"}:
        words = text("how.questions" if asked and None not in asked else "how.reading")
        pages.append(Page(text("how.cards"), words, "cards", ("card", "quiz", "verdict")))
    if "everybody" in asked:
        pages.append(Page(text("everybody.title"), text("everybody.how"), "blind", ("quiz_for_all",)))
    return pages


def pages_from_rules(pack: RacePack, board: Board) -> tuple[Page, ...]:
    race, said = board.race, sentences_from_rules(pack, board)
    pages = [Page(text("how.race"), _paragraph(*said["dice"], *said["aim"]), "race", ())]
    if race.counters:
        pages.append(
            Page(text("counters.how.counters"), text("counters.how.counters_text"), "counters", ("take",))
        )
    if pack.prize and pack.prize.title:
        pages.append(Page(pack.prize.title, text("counters.how.prize_text"), "prize", ("buy",)))
    if race.track.has_forks:
        pages.append(Page(text("counters.how.forks"), text("counters.how.forks_text"), "fork", ("way",)))
    if any(look.title for look in board.looks):
        pages.append(Page(text("how.squares"), _paragraph(*said["chain"]), "squares", ("throw", "trade")))
    pages += _pages_on_cards(board)
    if told := consequences(race.rounds.after_each):
        has_a_contest = any(isinstance(effect, HoldContest) for effect in race.rounds.after_each)
        is_all = has_a_contest and len(told) == 1
        words = text("scoring.how.contest") if is_all else joined(*told, by="list.also")
        pages.append(
            Page(text("counters.how.rounds"), words, "contest" if has_a_contest else "race", ("contest",))
        )
    if said["meeting"]:
        picture = "swap" if race.meeting == "swap" else "meeting"
        pages.append(Page(text("how.meeting"), _paragraph(*said["meeting"]), picture, ("swap",)))
    if said["finish"]:
        picture = "podium" if board.places else "finish"
        pages.append(Page(text("how.finish"), _paragraph(*said["finish"]), picture, ()))
    return tuple(pages)


def _paragraph(*sentences: Text) -> Text:
    return joined(*sentences, by="list.then")
