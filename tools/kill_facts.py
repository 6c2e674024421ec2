"""What a killed evening's files say of one guest."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from game.packs.loader import load_pack, shipped_games
from game.packs.race.pack import RacePack
from game.rules.people import LEVELS
from game.storage import save_format
from game.storage.evening_record import EveningRecord, StoredMember
from game.storage.files import latest_save
from tools.kill_process import saved_party

NO_LIMITS = {"stay_together": False, "skip_kisses": False, "level": LEVELS[-1]}

Facts = dict[str, Any]


def _members(home: Path) -> tuple[StoredMember, ...]:
    return (saved_party(home) or EveningRecord()).members


def stored(home: Path, facts: Facts) -> Facts | None:
    """What the party's file has of the guest who has this name."""
    for one in _members(home):
        if one.name == facts["name"]:
            limits = {name: getattr(own, name) for own in one.comforts for name in NO_LIMITS}
            return {"name": one.name, "gone": one.gone, **NO_LIMITS, **limits}
    return None


def game_agrees(home: Path, name: str) -> bool:
    """Whether a game that is under way, and heeds limits, has this guest's limits as the party has them."""
    member = next((one for one in _members(home) if one.name == name), None)
    with suppress(FileNotFoundError):
        save = latest_save(home)
        if not (member and save):
            return True
        content = save.read_bytes()
        state: Any = save_format.decode(content).state
        if not (state.prompts and _heeds_limits(save_format.heading_of(content).game)):
            return True
        seats = (one.seat for one in state.standing.people if one.person == member.id)
        return all(state.comforts[seat] in ((), member.comforts) for seat in seats)
    return False


@cache
def _heeds_limits(game: str) -> bool:
    pack = load_pack(game) if game in shipped_games() else None
    return isinstance(pack, RacePack) and any(board.race.heeds_limits for board in pack.boards.values())


def with_stricter_limits(before: Facts, after: Facts) -> Facts:
    """What holds when a kill comes between the party's file and the game's save."""
    refused = {name: before[name] or after[name] for name in ("stay_together", "skip_kisses")}
    return after | refused | {"level": min(before["level"], after["level"], key=LEVELS.index)}
