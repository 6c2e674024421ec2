"""An inherited square, without the words that no longer say what it does."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.packs.builder import Builder
from game.packs.pack import Look
from game.packs.race.inheriting.facts import mention_of
from game.packs.race.schema import SquareSpec
from game.packs.tree import Place
from game.rules.race.step import Effect


class Meaning(NamedTuple):
    """All that a square's words may rest on."""

    effects: tuple[Effect, ...]
    deck: str
    """That of its first effect that has one."""
    deck_look: Look | None
    deck_title: Mapping[str, str]
    endings: Mapping[str, str]


def still_true(spec: SquareSpec, place: Place, now: Meaning, builder: Builder) -> SquareSpec:
    """What is taken out is then worked out from its effects, as for any square that leaves it out."""
    untrue = {}
    for key, nothing in (("help", None), ("caption", ""), ("title", None), ("icon", "")):
        ancestor = (
            builder.ancestors.get(builder.source.origin(*place, key).file) if getattr(spec, key) else None
        )
        if ancestor and (then := ancestor.meanings.get(place)) and _is_untrue(key, spec, then, now):
            untrue[key] = nothing
    return spec.model_copy(update=untrue) if untrue else spec


def _is_untrue(key: str, spec: SquareSpec, then: Meaning, now: Meaning) -> bool:
    does_the_same, renamed = then.effects == now.effects, then.deck_title != now.deck_title
    if key == "caption":
        return not does_the_same
    if key == "help":
        names_deck = re.search(
            mention_of(then.deck_title.values()), " ".join((spec.help or {}).values()), re.IGNORECASE
        )
        # Whether a step is good luck depends on what reaching the finish means.
        judges_luck = not then.deck and then.endings != now.endings
        return not does_the_same or judges_luck or bool(renamed and names_deck)
    if then.deck and then.deck != now.deck:
        return True
    if key == "icon":
        return bool(
            then.deck_look and now.deck_look and spec.icon == then.deck_look.icon != now.deck_look.icon
        )
    # A name such as “The bridge” suits whatever happens there, but “Back to 30” does not.
    has_number = any(re.search(r"\d", title) for title in (spec.title or {}).values())
    return (renamed and spec.title == then.deck_title) or (has_number and not does_the_same)
