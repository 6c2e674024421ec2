"""What the headings of a spreadsheet mean, in English, Italian or Danish."""

import re
from typing import NamedTuple

from game.packs.schema.base import fold

TEXTS = ("text", "answer", "wrong", "options")
LISTS = ("wrong", "options")
EFFECTS = ("move", "jump", "skip", "meter")
_SYNONYMS = {
    "text": "text, card, card text, question, testo, carta, domanda, tekst, kort, spørgsmål",
    "answer": "answer, right, correct, right answer, correct answer, "
    "risposta, risposta giusta, svar, rigtigt svar",
    "wrong": "wrong, wrong answer, incorrect, sbagliata, risposta sbagliata, forkert, forkert svar",
    "options": "option, options, choice, opzione, mulighed, svarmulighed",
    "level": "level, livello, niveau",
    "icon": "icon, emoji, icona, ikon",
    "picture": "picture, image, photo, immagine, foto, billede",
    "symbol": "symbol, simbolo",
    "seconds": "seconds, timer, secondi, sekunder",
    "do": "do, effect, effects, effetto, effekt",
    **{effect: effect for effect in EFFECTS},
    # The author's own, which are not read.
    "": "notes, note, comment, comments, remarks, id, no, nr, n, #, number, category, source, "
    "noter, kommentar, commento",
}
_FIELDS = {name: field for field, names in _SYNONYMS.items() for name in names.split(", ")}
HEADINGS = tuple(names.split(",")[0] for names in _SYNONYMS.values())
_LANGUAGES = {
    "en": "en", "english": "en", "it": "it", "italian": "it", "italiano": "it",
    "da": "da", "danish": "da", "dansk": "da",
}  # fmt: skip
_WORD = re.compile(r"[^\W\d_]+|\d+|#")
_LETTERS = ("a", "b", "c", "d")


class Column(NamedTuple):
    field: str
    number: str = ""
    """Which of several options or wrong answers."""
    language: str = ""


def column_called(heading: str) -> Column | None:
    """Such as “Text”, “wrong 2”, “option_b_it”, “Answer (da)”, “A” or “Italiano”."""
    parts = _WORD.findall(fold(heading[:80]))
    if parts[:1] in (["#"], ["note"], ["notes"]):
        return Column("")
    language = _LANGUAGES[parts.pop()] if parts and parts[-1] in _LANGUAGES else ""
    number = parts.pop() if parts and (parts[-1].isdecimal() or parts[-1] in _LETTERS) else ""
    unnamed = "options" if number in _LETTERS else "text" if language and not number else None
    field = _FIELDS.get(" ".join(parts)) if parts else unnamed
    if field == "answer" and number:
        field = "options"
    if field is None or (number and field not in LISTS) or (language and field not in TEXTS):
        return None
    return Column(field, number, language)
