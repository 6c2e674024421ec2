"""Turns any prompt into what the TV and a phone show. Neither needs to have heard of its kind."""

from pathlib import Path
from typing import NamedTuple

from game.engine.prompts import InputKind, Option, Prompt, ShownCard
from game.engine.protocol import Standing
from game.engine.text import Text
from game.packs.pack import Look, Pack


class FormCard(NamedTuple):
    look: Look
    icon: str
    text: Text
    notes: tuple[Text, ...]
    picture: Path | None


class Choice(NamedTuple):
    option: Option
    piece: str | None
    """The character of the person that it stands for."""


class Form(NamedTuple):
    headline: Text
    note: Text | None
    card: FormCard | None
    choices: tuple[Choice, ...]
    input: InputKind
    most: int
    start: Text | None


def card_of(shown: ShownCard | None, pack: Pack) -> FormCard | None:
    if shown is None:
        return None
    look = pack.look_of(shown.deck)
    return FormCard(look, shown.icon or look.icon, shown.text, shown.notes, pack.pictures.get(shown.picture))


def form_of(prompt: Prompt, standing: Standing, pack: Pack) -> Form:
    card = card_of(prompt.subject.shown_card() if prompt.subject else None, pack)
    choices = tuple(
        Choice(option, None if option.seat is None else standing.piece_of(option.seat))
        for option in prompt.options
    )
    return Form(
        prompt.heading or prompt.text, prompt.note, card, choices, prompt.input, prompt.most, prompt.start
    )
