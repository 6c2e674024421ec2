"""Brings a save's records up to today's format, so that no old shape is known anywhere else.

A step is given one record as plain JSON, with the records inside it already brought up, and returns it.
"""

from collections.abc import Callable
from typing import Any

Plain = dict[str, Any]


def _from_format_1(record: Plain) -> Any:
    match record:
        case {"is": "RaceState" | "SignedUp"}:
            return record | {"comforts": [[comfort] for comfort in record["comforts"]]}
        case {"is": "Guest", "comfort": comfort, **rest}:
            return {"is": "Guest", "comforts": [comfort], **rest}
        case {"is": "SetComfort"}:
            return {"is": "SetComfort", "seat": record["seats"][0], "comfort": record["comfort"]}
        case {"is": "Prompt", "kind": "swap"}:
            return record | {"each": True, "seconds": 15}
        case {"is": "AnswerQuiz", "solution": solution, "correct": correct, **rest}:
            right = [correct] if rest["face"]["choices"] else []
            solved = rest["face"] | {"shown": solution, "right_choices": right}
            return {"is": "AnswerQuiz", "solved": solved, **rest}
        case {"is": "Text", "key": "log.choice"}:  # It named who had passed.
            return record | {"args": []}
    return record


_STEPS: dict[int, Callable[[Plain], Any]] = {1: _from_format_1}


def upgraded(plain: Any, written_as: int) -> Any:
    for version, step in _STEPS.items():
        if version >= written_as:
            plain = _visit(plain, step)
    return plain


def _visit(plain: Any, step: Callable[[Plain], Any]) -> Any:
    if isinstance(plain, dict):
        return step({name: _visit(value, step) for name, value in plain.items()})
    return [_visit(item, step) for item in plain] if isinstance(plain, list) else plain
