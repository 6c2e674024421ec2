"""Any race on a phone. It shows prompts and their options, and knows no particular game."""

from functools import lru_cache

from game.engine.text import Text, text
from game.language.files import LANGUAGES
from game.phones.pictures import Pictures
from game.phones.views.common import Json, asked, prompt_for, speaker, while_waiting
from game.rules.race.standing import DRAW, RaceStanding, Token
from game.table.race.table import RaceTable
from game.table.remote import GameOnScreen

_MEDALS: dict[int | None, str] = {1: "🥇", 2: "🥈", 3: "🥉"}


def view(now: GameOnScreen, seat: int, language: str, pictures: Pictures) -> Json:
    table, standing, prompt = now.table, now.standing, prompt_for(now, seat)
    assert isinstance(table, RaceTable)
    say = speaker(table.pack, language)
    meter, shared = table.pack.meter, table.board.race.endings
    own = next((token for token in standing.tokens if seat in token.seats), None)
    if any(seat in one.seats for one in now.prompts):
        headline = text("phones.answered")
    else:
        headline = _ending(table, standing, own) if standing.over else while_waiting(now)
    return {
        "screen": "race",
        **({"piece": own.piece} if own else {}),
        **({"news": say(told)} if (told := result(now)) else {}),
        "headline": say(headline),
        "ask": None,
        "meter": {"text": say(meter.title), "value": standing.meter, "top": standing.meter_top}
        if meter and shared
        else None,
        "rows": _rows(table, standing, language),
        **(asked(now, prompt, say, pictures) if prompt else {}),
    }


def result(now: GameOnScreen) -> Text | None:
    table, standing = now.table, now.standing
    assert isinstance(table, RaceTable)
    if not standing.over:
        return None
    if standing.ending == DRAW:
        return text("ceremony.stuck")
    if standing.ending:
        return table.pack.endings[standing.ending][1]
    return text("ceremony.winners", couple=standing.name_of(table.ranking()[0]))


@lru_cache(maxsize=len(LANGUAGES))
def _rows(table: RaceTable, standing: RaceStanding, language: str) -> list[Json]:
    """The standings. They are cached, being the same on every phone and most of the work of a view."""
    say, race = speaker(table.pack, language), table.board.race
    meter = None if race.endings else table.pack.meter
    return [
        {
            "piece": token.piece,
            "text": say("option.name", name=standing.name_of(token)),
            "value": token.square,
            "top": race.track.goal,
            "note": _MEDALS.get(token.place, "") + (f"{meter.icon}{token.meter}" if meter else ""),
            "active": token.id == standing.turn and not standing.over,
        }
        for token in (table.ranking() if standing.over and not race.endings else standing.tokens)
    ]


def _ending(table: RaceTable, standing: RaceStanding, own: Token | None) -> Text:
    if standing.ending == DRAW:
        return text("play.draw")
    won = table.board.race.endings.get(standing.ending or "", own is not None and own.place == 1)
    if won or standing.ending or own is None:
        return text("phones.won" if won else "phones.lost_together" if standing.ending else "phones.over")
    ranking = [token.id for token in table.ranking()]
    return text("phones.placed", number=ranking.index(own.id) + 1, count=len(ranking))
