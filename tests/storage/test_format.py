"""The names and the shapes that saves and the API's events have, whatever the classes are called."""

import hashlib
import json
import os
import pkgutil
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

import game
from game import rules
from game.engine.prompts import Subject
from game.engine.protocol import Action, Event, State
from game.engine.records import Record, kinds_of, tag_of
from game.rules.race.step import Step
from game.storage import save_format
from game.storage.files import generations
from game.storage.notes import Notes
from tests.storage.playing import only_game, started

SNAPSHOT = Path(__file__).with_name(f"format-{save_format.FORMAT}.txt")
FAMILIES = {"state": State, "action": Action, "step": Step, "subject": Subject, "event": Event}

for _module in pkgutil.walk_packages(rules.__path__, "game.rules."):
    import_module(_module.name)


def own_kinds(base):
    return [kind for kind in kinds_of(base) if kind.__module__.startswith("game.")]


def shape(hint, within=()):
    """It names no class: a record is its fields, and a choice among records is the word for their family."""
    if isinstance(hint, type) and issubclass(hint, Record):
        family = next((name for name, base in FAMILIES.items() if issubclass(hint, base)), None)
        if family and within:
            return f"<{family} {tag_of(hint)}>" if tag_of(hint) else f"<{family}>"
        if hint.__struct_encode_fields__ == ("key", "args"):
            return "<text>"
        hints, names = (
            get_type_hints(hint),
            zip(hint.__struct_encode_fields__, hint.__struct_fields__, strict=True),
        )
        return (
            "{"
            + ", ".join(f"{stored}: {shape(hints[name], (*within, hint))}" for stored, name in names)
            + "}"
        )
    if get_origin(hint) is Literal:
        return "|".join(map(json.dumps, get_args(hint)))
    parts = ["..." if one is ... else shape(one, within) for one in get_args(hint)]
    return f"[{', '.join(parts)}]" if get_origin(hint) is tuple else "|".join(parts) or hint.__name__


def test_the_format_is_as_the_snapshot_has_it():
    """A line that is only added, or a field with a default, is safe. Any other change needs a migration.

    To accept a change, run this with UPDATE_SNAPSHOT=1.
    """
    lines = [
        f"{name} {tag_of(kind)} {shape(kind)}"
        for name, base in FAMILIES.items()
        for kind in own_kinds(base)
        if tag_of(kind)
    ]
    now = "\n".join([*sorted(lines), f"notes {shape(Notes)}", ""])
    if os.environ.get("UPDATE_SNAPSHOT"):
        SNAPSHOT.write_text(now, encoding="utf-8")
    assert now.splitlines() == SNAPSHOT.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("base", FAMILIES.values())
def test_every_kind_states_a_tag_of_its_own(base):
    assert [kind for kind in own_kinds(base) if not tag_of(kind) and not kind.__subclasses__()] == []
    tags = Counter(filter(None, map(tag_of, own_kinds(base))))
    assert [tag for tag, count in tags.items() if count > 1] == []


def test_renaming_every_class_changes_no_save_and_no_event(console, home):
    def events():
        return game.load_game("coppie").start(bots=3, seed=1).events

    started(console)
    content = generations(only_game(home))[0].read_bytes()
    heading, saved, before = save_format.heading_of(content), save_format.decode(content), events()
    names = {kind: kind.__name__ for kind in own_kinds(Record)}
    try:
        for number, kind in enumerate(names):
            kind.__name__ = f"Renamed{number}"
        assert save_format.Encoder().encode(heading, saved) == content
        assert events() == before
    finally:
        for kind, name in names.items():
            kind.__name__ = name


@pytest.mark.parametrize(
    "spoil",
    [
        lambda save: save["state"].update(throws="7"),
        lambda save: save["state"].update(lucky=True),
        lambda save: save["state"].pop("seed"),
        lambda save: save["state"]["standing"].update(swaps="sometimes"),
        lambda save: save["state"]["standing"]["tokens"][0].update(square=None),
        lambda save: save["state"]["queue"].append({"is": "undo"}),
        lambda save: save["state"]["queue"].append({}),
        lambda save: save["actions"].append({"is": "land"}),
        lambda save: save["notes"].update(log=["thrown"]),
    ],
)
def test_a_save_of_the_wrong_shape_is_damaged_though_its_checksum_is_right(console, home, spoil):
    def sealed(save):
        body = json.dumps(save)
        digest = hashlib.sha256(body.encode()).hexdigest()
        return f'{{"format": {save_format.FORMAT}, "sha256": "{digest}", "save": {body}}}'.encode()

    started(console, presses=1)
    save = json.loads(generations(only_game(home))[0].read_bytes())["save"]
    assert save_format.decode(sealed(save))
    spoil(save)
    with pytest.raises(save_format.Damaged):
        save_format.decode(sealed(save))
