"""Brings what earlier releases stored up to today's formats, so that no old shape is known anywhere else.

Each step takes plain JSON of one format, and returns that of the next.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.engine import chance
from game.engine.records import to_json
from game.storage.notes import RoomRecord

Plain = dict[str, Any]


def upgraded_save(save: Plain, written_as: int, folder: Path | None) -> Plain:
    """`save` has `states`, the latest last, `actions` and `notes`. `folder` is the data folder."""
    for version, step in _SAVE_STEPS.items():
        if version >= written_as:
            save = step(save, folder)
    return save


def upgraded_phones_file(file: Plain) -> Plain:
    """Format 1 was one room, for every game. The saves that were made with it still need that."""
    if file.get("format", 1) != 1:
        return file
    room = {name: value for name, value in file.items() if name != "format"}
    return {"format": 2, "last_address": room.get("address", ""), "format_1_room": room}


# Format 1 knew every record by the name of its class, and a person by their seat.

_TAGS = {
    "Answer": "answer", "Undo": "undo", "SkipTurn": "skip_turn", "Rename": "rename", "HandOver": "hand_over",
    "PutPiece": "put_piece", "SetSwapRule": "set_swap_rule", "CallLastRound": "call_last_round",
    "SetComfort": "set_comfort", "Join": "join", "Leave": "leave", "PutToken": "put_token",
    "SetMeter": "set_meter", "RaceState": "race", "PartnersState": "partners", "Move": "move",
    "CardFace": "card", "QuizFace": "quiz", "Letter": "letter", "Suit": "declaration", "Pairing": "pairing",
    "Friends": "friends", "Asking": "asking", "Walk": "move", "Jump": "jump", "RepeatThrow": "repeat_throw",
    "ThrowAgain": "throw_again", "Skip": "skip", "Hold": "hold", "Trade": "trade", "Meter": "meter",
    "Draw": "draw", "Quiz": "quiz", "Agree": "agree", "Declare": "declare", "Perform": "perform",
    "OfferSwap": "offer_swap", "PickLetter": "pick_letter", "Meet": "meet", "Land": "land", "Throw": "throw",
    "EndTurn": "end_turn", "ChooseFriend": "choose_friend", "ChooseQuestion": "choose_question",
    "AnswerBlind": "answer_blind", "Judge": "judge", "AnswerQuiz": "answer_quiz",
    "ChooseStarter": "choose_starter",
}  # fmt: skip


def _save_from_format_1(save: Plain, folder: Path | None) -> Plain:
    def id_at(seat: int) -> int:
        return chance.derive(seed, "person", seat) >> 16

    def upgrade(record: Plain) -> Plain:
        name, fields = record["is"], {key: value for key, value in record.items() if key != "is"}
        fields = _fields_from_format_1(name, fields, id_at)
        return {"is": _TAGS[name]} | fields if name in _TAGS else fields

    seed = save["states"][-1]["seed"]
    save = {part: _visit(content, upgrade) for part, content in save.items()}
    notes, people = save["notes"], save["states"][-1]["standing"]["people"]
    devices, entrants = dict(notes["claims"]), []
    renamed = {action["seat"] for action in save["actions"] if action["is"] == "rename"}
    nicknames: dict[int, str] = {}
    seated = iter(people)
    for entry in notes["signed_up"]:
        own = [next(seated) for _ in entry["names"]]
        for position, (one, name) in enumerate(zip(own, entry["names"], strict=True)):
            if not name and one["seat"] not in renamed:
                nickname = f"{entry['piece']}-{position}" if own[1:] else entry["piece"]
                nicknames[one["seat"]] = "" if entry["bot"] else nickname
        names = [{key: one[key] for key in ("person", "name", "label")} for one in own]
        entrants.append({"people": names, "piece": entry["piece"], "bot": entry["bot"]})
    persons = [
        {
            "id": one["person"],
            "name": "" if one["seat"] in nicknames else one["name"],
            "nickname": nicknames.get(one["seat"], ""),
            "device": devices.get(one["seat"]),
        }
        for one in people
    ]
    room = _room_of_format_1(folder, set(devices.values())) if folder else None
    return save | {
        "notes": {
            "entrants": entrants,
            "people": persons,
            "log": notes["log"],
            "undo": notes["deeds"],
            "room": room,
        }
    }


def _fields_from_format_1(name: str, fields: Plain, id_at: Callable[[int], int]) -> Plain:
    match name, fields:
        case "Person" | "Rename", _:
            return fields | {"person": id_at(fields["seat"])}
        case "RaceState", _:
            return fields | {"comforts": [[comfort] for comfort in fields["comforts"]]}
        case "Guest", {"comfort": comfort, **rest}:  # Only in the list of actions, which is never replayed.
            return {"person": 0, "comforts": [comfort], **rest}
        case "Party", {"guests": guests, **rest}:
            return {"people": guests, **rest}
        case "Join", _:
            return {"entrant": fields["party"]}
        case "SetComfort", _:
            return {"seat": fields["seats"][0], "comfort": fields["comfort"]}
        case "Option", {"subject": {"holder": _}}:  # A token to trade with.
            return fields | {"subject": None}
        case "Hold", _:
            return {"turns": max(0, fields["turns"])}
        case "PickLetter", {"suit": declaration, **rest}:
            return {"declaration": declaration, **rest}
        case "AnswerQuiz", {"solution": solution, "correct": correct, **rest}:
            right = [correct] if rest["face"]["choices"] else []
            return {"solved": rest["face"] | {"shown": solution, "right_choices": right}, **rest}
        case "Text", {"key": "log.choice"}:  # It named who had passed.
            return fields | {"args": []}
    return fields


def _room_of_format_1(folder: Path, devices: set[int]) -> Plain | None:
    """From `phones.json`, if it is the room in which these devices joined."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        room = upgraded_phones_file(json.loads((folder / "phones.json").read_bytes()))["format_1_room"]
        if any(phone["device"] in devices for phone in room["guests"]):
            # A damaged room must not make the save look damaged.
            return dict(to_json(msgspec.convert(room | {"party": room["code"]}, RoomRecord)))
    return None


def _visit(plain: Any, upgrade: Callable[[Plain], Plain]) -> Any:
    """Each record is upgraded after those inside it."""
    if isinstance(plain, dict):
        return upgrade({name: _visit(value, upgrade) for name, value in plain.items()})
    return [_visit(item, upgrade) for item in plain] if isinstance(plain, list) else plain


_SAVE_STEPS: dict[int, Callable[[Plain, Path | None], Plain]] = {1: _save_from_format_1}
