"""The files of a race that is played with guests' cards, written as a person would write them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import regex

from game.language.catalog import Catalog
from game.language.files import SHIPPED
from game.packs.files import GAME_FILE
from game.rules.guest_cards import CardKind, GuestCard


class _Deck(NamedTuple):
    id: str
    icon: str
    color: str
    effect: str
    advice: str


_DECKS: dict[CardKind, _Deck] = {
    "task": _Deck(
        "forfeits", "🎭", "purple", "draw: forfeits", "They also suit `add` in Coppie's deck `penitenze`."
    ),
    "question": _Deck(
        "questions",
        "💬",
        "orange",
        "agree: {deck: questions, then: [move: +1]}",
        "They also suit `add` in any of Venner's decks.",
    ),
    "quiz": _Deck(
        "quiz",
        "💡",
        "blue",
        "quiz: {deck: quiz, right: [move: +1], wrong: [move: -1]}",
        "They also suit `add` in any deck that `quiz` uses.",
    ),
}
_SQUARES = range(1, 24)
"""Of the map, between its start and its finish."""
_WITHOUT_A_CARD = {3: "plain", 6: "+2", 8: "plain", 12: "again", 15: "snake", 18: "-3", 21: "plain"}
_ROOM_FOR_A_TITLE = 32
"""On the shelf, in small letters. Only a guess, since the fonts lie in a layer above this one."""
_WIDE = regex.compile(r"[MWmwÆŒæœ@\p{So}\p{East_Asian_Width=Wide}]")
_LONGEST_TIMER = 900
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff]")
_WORD_JOINER, _EMOJI_JOINER = "\u2060", "\u200d"

_GAME = """\
# A game for Tabellone, with cards that guests wrote. Change anything: `tabellone check` on this folder
# finds mistakes, and docs/packs.md explains every key.
format: 1
title: {title}
tagline: {tagline}
map: maps/starter.tmx
road: "#e8c9a0"

players: {{min: 2, max: 8}}
finish: bounce
seconds_per_turn: 35  # these two only give the likely length that set-up shows
rounds: 7

decks:
{decks}

squares:
{squares}
  +2: {{color: "#06603f", do: [move: +2]}}
  -3: {{color: pink, do: [move: -3]}}
  again: {{color: "#06603f", do: [throw_again]}}
  snake: {{color: pink, do: [jump: 8]}}

at:
{at}
"""


def files_of(cards: Sequence[GuestCard], title: str) -> dict[str, str]:
    """By their names. Raises `ValueError` if no card has any words."""
    written = [card for card in cards if tidy(card.words)]
    if not written:
        raise ValueError("a pack needs a card")
    counts = Counter(card.kind for card in written)
    files = {GAME_FILE: _game(title, {kind: counts[kind] for kind in _DECKS if counts[kind]})}
    for kind in counts:
        deck = _DECKS[kind]
        lines = (line for card in written if card.kind == kind for line in _card(card))
        heading = (f"# Cards that guests wrote. {deck.advice}", "format: 1", "cards:")
        files[f"{deck.id}.yaml"] = "\n".join((*heading, *lines, ""))
    return files


def _game(title: str, counts: Mapping[CardKind, int]) -> str:
    decks, squares = list[str](), list[str]()
    for kind in counts:
        deck = _DECKS[kind]
        decks += (
            f"  {deck.id}:",
            f"    file: {deck.id}.yaml",
            f"    title: {_in_each_language(kind)}",
            f"    icon: {deck.icon}",
            f"    color: {deck.color}",
        )
        squares += (f"  {kind}:", "    do:", f"      - {deck.effect}")
    free = [number for number in _SQUARES if number not in _WITHOUT_A_CARD]
    at = _WITHOUT_A_CARD | dict(zip(free, _spread(counts, len(free)), strict=True))
    return _GAME.format(
        title=_title(tidy(title)),
        tagline=_in_each_language("tagline"),
        decks="\n".join(decks),
        squares="\n".join(squares),
        at="\n".join(f"  {number}: {at[number]}" for number in _SQUARES),
    )


def _title(words: str) -> str:
    return quoted(as_a_title(words)) if words else _in_each_language("title")


def as_a_title(words: str) -> str:
    """No longer than the shelf has room for."""
    letters = regex.findall(r"\X", words)
    widths = accumulate(2 if _WIDE.match(one) else 1.25 if one.isupper() else 1 for one in letters)
    if (fitting := sum(width <= _ROOM_FOR_A_TITLE for width in widths)) < len(letters):
        words = "".join(letters[: fitting - 1]).rstrip() + "…"
    return words


def _spread(counts: Mapping[CardKind, int], squares: int) -> list[CardKind]:
    """A kind for each square. Each has one, and more by its share of the cards, so that few come twice."""
    shares = dict.fromkeys(counts, 1)
    for _ in range(squares - len(shares)):
        shares[max(shares, key=lambda kind: counts[kind] / shares[kind])] += 1
    places = [((n + 0.5) / share, kind) for kind, share in shares.items() for n in range(share)]
    return [kind for _, kind in sorted(places)]


def _card(card: GuestCard) -> Iterator[str]:
    yield f"  - text: {quoted(tidy(card.words))}"
    if card.kind == "quiz":
        # A wrong answer that reads like the right one would be a mistake in the pack.
        right, *wrong = dict.fromkeys(quoted(words) for one in card.answers if (words := tidy(one)))
        yield f"    answer: {right}"
        if wrong:
            yield f"    wrong: [{', '.join(wrong)}]"
    if card.seconds:
        yield f"    seconds: {min(card.seconds, _LONGEST_TIMER)}"


def _in_each_language(key: str) -> str:
    versions = (f"{code}: {quoted(Catalog(code).say(f'saving.kept.{key}'))}" for code in SHIPPED)
    return "{" + ", ".join(versions) + "}"


def tidy(words: str) -> str:
    """As a pack will read them."""
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", words).split()))


def with_plain_braces(words: str) -> str:
    """A pack has no way to escape a brace, but one with an unseen letter after it opens no placeholder."""
    return re.sub(r"\{(?= *\w)", "{" + _WORD_JOINER, words)


def quoted(words: str) -> str:
    escaped = "".join(map(_escaped, with_plain_braces(words)))
    # The loader would put quotation marks round the colour in `color: #ff8800`, even within a text.
    return '"' + re.sub(r"(?<=: )#(?=[0-9a-fA-F]{6})", r"\\x23", escaped) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    is_plain = letter.isprintable() or letter == _EMOJI_JOINER
    return letter if is_plain else letter.encode("unicode_escape").decode()
