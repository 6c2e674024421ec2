"""Any race on a phone. It shows prompts and their options, and knows no particular game."""

from functools import lru_cache
from statistics import median

import msgspec

from game.engine.text import Text, text
from game.language.files import LANGUAGES
from game.packs.race.pack import Board, what_it_holds
from game.phones.pictures import Pictures
from game.phones.views.common import Json, asked, prompt_for, speaker, while_waiting
from game.rules.race.standing import DRAW, RaceStanding, Token
from game.table.race.table import RaceTable
from game.table.remote import GameOnScreen

_MEDALS: dict[int | None, str] = {1: "🥇", 2: "🥈", 3: "🥉"}
_DECIDED_BY_THE_BOARD = ("way", "buy")
"""With these prompts the map and the standings stay in sight."""


def view(now: GameOnScreen, seat: int, language: str, pictures: Pictures) -> Json:
    table, standing, prompt = now.table, now.standing, prompt_for(now, seat)
    assert isinstance(table, RaceTable)
    say = speaker(table.pack, language)
    own = next((token for token in standing.tokens if seat in token.seats), None)
    if any(seat in one.seats for one in now.prompts):
        headline = text("phones.answered")
    else:
        headline = _ending(table, standing, own) if standing.over else while_waiting(now)
    shown: Json = {
        "screen": "race",
        **({"piece": own.piece} if own else {}),
        **({"news": say(told)} if (told := result(now)) else {}),
        "headline": say(headline),
        "ask": None,
        **watch(now, language),
        **(asked(now, prompt, language, pictures) if prompt else {}),
    }
    if prompt and prompt.kind in _DECIDED_BY_THE_BOARD:
        shown["ask"]["over_the_board"] = True
    if prompt and prompt.kind == "take":  # Whom to take from depends on what each has.
        for listed, option in zip(shown["ask"]["options"], prompt.options, strict=True):
            listed["note"] = say(option.note)
    if own and standing.is_team(own) and not shown.get("note"):
        shown["note"] = say("teams.yours", team=standing.name_of(own))
    return shown


def watch(now: GameOnScreen, language: str) -> Json:
    table, standing = now.table, now.standing
    assert isinstance(table, RaceTable)
    meter, shared = table.pack.meter if table.board.race.endings else None, None
    if meter:
        title = speaker(table.pack, language)(meter.title)
        shared = {"text": title, "value": standing.meter, "top": standing.meter_top}
    return {
        "track": _track(table.board),
        "meter": shared,
        "rows": _rows(table, standing, language),
        **({"prize": [standing.prize, table.pack.prize.icon]} if table.pack.prize else {}),
    }


@lru_cache(maxsize=1)
def _track(board: Board) -> msgspec.Raw:
    """The squares, in units of which a usual one is 100 wide. It is in every view, and so is encoded once."""
    squares = board.squares
    scale = 100 / max(1, median(min(one.width, one.height * 1.3) for one in squares))
    left, top = min(one.x for one in squares), min(one.y for one in squares)
    spots = [(round((one.x - left) * scale), round((one.y - top) * scale)) for one in squares]
    width, height = map(max, zip(*spots, strict=True))
    listed = [(*spot, look.color, look.icon) for spot, look in zip(spots, board.looks, strict=True)]
    roads = [[square for square in road if square < len(squares)] for road in board.race.track.roads()]
    return msgspec.Raw(
        msgspec.json.encode({"width": width, "height": height, "squares": listed, "roads": roads})
    )


def result(now: GameOnScreen) -> Text | None:
    table, standing = now.table, now.standing
    assert isinstance(table, RaceTable)
    if not standing.over:
        return None
    if standing.ending == DRAW:
        return text("ceremony.stuck")
    if standing.ending:
        return table.pack.endings[standing.ending][1]
    return table.winning_words()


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
            "share": None if race.is_won_on_counters else round(race.track.progress(token.square) or 0, 2),
            "note": _MEDALS.get(token.place, "")
            + (f"{meter.icon}{token.meter}" if meter else "")
            + what_it_holds(token, table.pack, race),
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
    return text("phones.placed", number=own.place or ranking.index(own.id) + 1, count=len(ranking))
