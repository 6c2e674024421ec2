"""Suits a deck's cards to the kind of game that they are to be played in."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from game import paths
from game.making.clean_csv import clean_csv
from game.making.decks import Deck
from game.making.recipe import OWN_DECK, Kind
from game.packs.schema.decks import MOST_OPTIONS, CardSpec
from game.pictures.photos import NotAPicture, encoded, read_photo
from game.storage.guests_yaml import with_plain_braces

TOO_LONG_FILE = "too-long.csv"
"""In the pack's folder, though no part of the game: the cards that would be cut off on screen."""
_FIRST, _SECOND = ("player", "holder", "giver"), ("other", "partner", "receiver")
_ALONE = dict.fromkeys(_FIRST, "player")
_ROLES: dict[Kind, dict[str, str]] = {
    "quiz": _ALONE,
    "venner": _ALONE,
    "tasks": _ALONE | dict.fromkeys(_SECOND, "other"),
    "coppie": {role: role for role in (*_FIRST, *_SECOND)} | {"player": "holder", "other": "partner"},
}
"""What each placeholder is called in that game."""
_BRACE = re.compile(r"\{+ *(\w+) *\}+|\{ *\w")
_PICTURE_SIDE = 1080


def deck_files(deck: Deck, kind: Kind, too_long: Collection[int]) -> dict[Path, bytes]:
    """The deck first, and then its pictures. It is the very file that was brought, if that will do."""
    pictures = _pictures_of(deck) if kind != "venner" else {}
    names = {name: copy.as_posix() for name, (copy, _) in pictures.items()}
    cards = [_suited(card, kind, names) for card in deck.cards]
    aside = {Path(TOO_LONG_FILE): clean_csv([cards[n] for n in sorted(too_long)])} if too_long else {}
    cards = [card for number, card in enumerate(cards) if number not in too_long]
    if deck.content and deck.is_quiz == (kind == "quiz") and cards == list(deck.cards):
        return {Path(OWN_DECK + deck.file.suffix.lower()): deck.content}
    return {Path(f"{OWN_DECK}.csv"): clean_csv(cards), **dict(pictures.values()), **aside}


def _pictures_of(deck: Deck) -> dict[str, tuple[Path, bytes]]:
    """Those that lie beside the deck, or in a folder there. A card whose picture is missing does without."""
    found: dict[str, tuple[Path, bytes]] = {}
    for name in dict.fromkeys(card.picture for card in deck.cards if card.picture):
        file = paths.find(name, deck.file.parent)
        try:
            if paths.is_inside(file, [deck.file.parent]):
                content = encoded(read_photo(file, _PICTURE_SIDE), "JPEG")
                found[name] = Path("pictures", f"{len(found) + 1}.jpg"), content
        except NotAPicture:
            continue
    return found


def _suited(card: CardSpec, kind: Kind, pictures: dict[str, str]) -> CardSpec:
    def worded(versions: dict[str, str]) -> dict[str, str]:
        return {code: _BRACE.sub(renamed, words) for code, words in versions.items()}

    def renamed(found: re.Match[str]) -> str:
        role = _ROLES[kind].get((found[1] or "").lower())
        return f"{{{role}}}" if role else with_plain_braces(found[0])

    options = card.options if card.options == "players" else [worded(one) for one in card.options or ()]
    answer, wrong = ([worded(one) for one in listed] for listed in (card.answer, card.wrong))
    changes: dict[str, Any] = {"answer": [], "wrong": [], "options": None, "explanation": None}
    if kind == "quiz":
        explanation = card.explanation and worded(card.explanation)
        changes = {"answer": answer, "wrong": wrong, "options": options or None, "explanation": explanation}
    elif kind == "venner":
        offered = options or [*answer, *wrong]
        if len(offered) > 1:
            changes["options"] = offered if offered == "players" else offered[:MOST_OPTIONS]
    if kind in ("quiz", "venner"):
        changes["do"] = None
    text = card.text and worded(card.text)
    return card.model_copy(update=changes | {"text": text, "picture": pictures.get(card.picture, "")})
