"""What the headings of a spreadsheet mean. A quiz site's template is only more of these."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from game.language.files import LANGUAGES
from game.language.tags import TAG, by_english_name, language_tag
from game.packs.answers import Way
from game.packs.schema.base import fold

TEXTS = ("text", "answer", "wrong", "options", "explanation")
LISTS = ("answer", "wrong", "options")
EFFECTS = ("move", "jump", "skip", "meter")
_NAMES = {
    "text": "text, card, card text, question, testo, carta, domanda, tekst, kort, spørgsmål, "
    "question text, questiontext",
    "answer": "answer, risposta, svar, right, correct, right answer, correct answer, correct answers, "
    "right answers, correct option, correct options, correct choice, right option, answer key, correct ans, "
    "correctanswer, correctoption, rightanswer, is correct, risposta giusta, risposta corretta, "
    "risposta esatta, risposte corrette, corretta, giusta, esatta, rigtigt svar, rigtige svar, korrekt svar, "
    "korrekte svar, rigtigt, korrekt",
    "wrong": "wrong, wrong answer, incorrect, incorrect answer, wrong option, incorrect option, "
    "wrong choice, wronganswer, incorrectanswer, false answer, fake answer, distractor, sbagliata, "
    "risposta sbagliata, errata, risposta errata, distrattore, forkert, forkert svar",
    "wrongs": "wrong answers, incorrect answers, wrong options, incorrect options, distractors, "
    "risposte sbagliate, risposte errate, forkerte svar",
    "options": "option, options, choice, choices, opt, answer option, answer options, answer choice, "
    "answer choices, alternative, alternatives, opzione, opzioni, scelta, mulighed, muligheder, "
    "svarmulighed, svarmuligheder",
    "explanation": "explanation, answer explanation, spiegazione, forklaring",
    "level": "level, livello, niveau",
    "icon": "icon, emoji, icona, ikon",
    "picture": "picture, image, photo, immagine, foto, billede",
    "symbol": "symbol, simbolo",
    "seconds": "seconds, timer, secondi, sekunder, time limit, timelimit, time limit sec, "
    "time limit seconds, time in seconds, time seconds, time sec, tempo limite, limite di tempo, tidsgrænse",
    "minutes": "minutes, minuti, minutter, time min, time minutes, time limit min, time limit minutes, "
    "time in minutes, timer min, tempo min, tempo minuti, tid min, tid minutter, duration min, "
    "duration minutes",
    "type": "question type, type",
    "do": "do, effect, effects, effetto, effekt",
    **{effect: effect for effect in EFFECTS},
    # The author's own, among them those that are a letter away from a real heading.
    "": "notes, note, comment, comments, remarks, id, no, nr, n, #, number, category, source, noter, "
    "kommentar, commento, question #, question no, question nr, question id, question number, "
    "question set, topic, subject, difficulty, author, tags, points, hint, movie, test, next, label, "
    "answered, caption, motion, action, mode, love, meters, rights, sort, tema",
}
# These mean that only where no column is named more plainly.
_GUESSES = {
    "text": "questions, quiz question, q, mcq, prompt, stem, front, term, word, "
    "clue, statement, cards, task, tasks, challenge, challenges, dare, dares, forfeit, forfeits, domande, "
    "testo domanda, quesito, sfida, sfide, penitenza, penitenze, termine, opgave, opgaver, udfordring, "
    "udfordringer, frage, pregunta, pergunta, vraag, fråga, pytanie",
    "answer": "answers, ans, solution, key, back, definition, meaning, translation, risposte, soluzione, "
    "definizione, facit, løsning, antwort, richtige antwort, respuesta, respuesta correcta, réponse, "
    "bonne réponse, resposta, antwoord, odpowiedź",
    "explanation": "feedback, rationale, reason, fun fact",
    "seconds": "time, duration, tempo, durata, tid",
}
# Numbered, these are the options, where “Correct answer 2” is a second right answer.
_ANY_ANSWER = (
    "answer",
    "answers",
    "ans",
    "risposta",
    "svar",
    "antwort",
    "respuesta",
    "réponse",
    "resposta",
    "a",
)
# What may follow an answer's heading, and the ways of reading its cells that this leaves.
_WAYS: dict[str, tuple[Way, ...]] = {
    r"(from|da|fra) 0|0 \d|(0|zero) based": ("from 0",),
    r"(from|da|fra) 1|1 \d|1 based|s choose at least one|s only include answer #": ("from 1",),
    r"number|num|no|nr|#|numero|nummer": ("number",),
    r"index|idx|indice|indeks": ("from 0", "from 1"),
    r"letter|lettera|bogstav|a( b)?( c)?( d)?( e)? [b-f]": ("letter",),
    r"text|testo|tekst": ("text",),
}
# The templates of Quizizz and Kahoot, whose answers are numbers.
_COUNTING_FROM_ONE = (
    {"question type", "time in seconds", "option 1"},
    {"correct answer s", "time limit sec"},
)
INSTRUCTIONS = re.compile(r"Text of the question\s+\(required\)")
"""How the row begins that Quizizz has under its headings."""

_FIELDS = {name: field for field, names in _NAMES.items() for name in names.split(", ")}
_GUESSED = {name: field for field, names in _GUESSES.items() for name in names.split(", ")}
_LANGUAGES = {code: code for code in LANGUAGES} | {
    "english": "en", "italian": "it", "italiano": "it", "danish": "da", "dansk": "da",
    "español": "es", "deutsch": "de", "français": "fr", "português": "pt", "nederlands": "nl",
    "svenska": "sv", "norsk": "no", "polski": "pl",
}  # fmt: skip
_IN_BRACKETS = re.compile(r"(.*?)[(\[] *([\w-]+) *[)\]]", re.DOTALL)
_AT_THE_END = re.compile(rf"(.*?)(?<![^\W_])({TAG}|[^\W\d_]+)", re.DOTALL)
# Codes that are also words, or short for one. They name a language only in brackets: “Question (id)”.
_ALSO_WORDS = ("no", "nr", "id", "is", "to", "as", "or", "an", "be", "so", "my", "am", "ms", "sl", "sn", "sr")
_WORD = re.compile(r"[^\W\d_]+|\d+|#")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_REMARK = re.compile(r"[(\[\n:]|\s[-–—]\s")
LETTERS = ("a", "b", "c", "d", "e", "f")


class Column(NamedTuple):
    field: str
    """Nothing, for one of the author's own."""
    number: str = ""
    """Which of several options or answers."""
    language: str = ""
    guessed: bool = False
    ways: tuple[Way, ...] = ()
    """For an answer: how it names an option, if the heading says."""


Columns = dict[int, Column]
"""By position."""


@lru_cache(maxsize=1024)
def column_called(heading: str) -> Column | None:
    """Such as “Text”, “wrong 2”, “option_b_it”, “correctAnswer”, “A”, “Italiano” or “Answer 3 (optional)”."""
    heading = heading[:200].strip()
    if column := (
        _translated(heading, _IN_BRACKETS)
        or _plainly(_words(heading))
        or _plainly(_words(_HUMP.sub(" ", heading)))
        or _translated(_HUMP.sub(" ", heading), _AT_THE_END)
    ):
        return column
    before = _words(_REMARK.split(heading)[0])
    column = _plainly(before) if before else None
    return column._replace(guessed=True) if column else None


def ways_of_template(headings: Iterable[str]) -> tuple[Way, ...]:
    named = {" ".join(_words(heading)) for heading in headings}
    return ("from 1",) if any(marks <= named for marks in _COUNTING_FROM_ONE) else ()


def slip_for(heading: str) -> str | None:
    """The heading that this one misses by a letter, or by two that have changed places."""
    parts = _words(_REMARK.split(heading[:80])[0])
    name = " ".join(part for part in parts if not (part.isdecimal() or part in (*LETTERS, *_LANGUAGES)))
    if name in _FIELDS or name in _GUESSED or len(name) < 3:
        return None
    real = (known for known, field in _FIELDS.items() if field not in ("", "type") and len(known) > 3)
    return next((known for known in real if _one_slip_apart(name, known)), None)


def _one_slip_apart(one: str, other: str) -> bool:
    if abs(len(one) - len(other)) > 1:
        return False
    shared = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return max(len(one), len(other)) - shared <= 1


def _words(heading: str) -> list[str]:
    return _WORD.findall(fold(heading))


def _translated(heading: str, pattern: re.Pattern[str]) -> Column | None:
    """In a language that the menus lack: “Text (pt-BR)”, “answer_de”, “Spanish”."""
    found = pattern.fullmatch(heading)
    # With English in its place, to learn whether the rest is a heading that can have a language.
    column = _plainly([*_words(found[1]), "en"]) if found else None
    if not (found and column and column.language):
        return None
    word, is_alone = found[2], not _words(found[1])
    if pattern is _IN_BRACKETS:
        is_doubtful = word.lower() in _ALSO_WORDS and not word.islower()
    else:
        is_doubtful = word.lower() in _ALSO_WORDS or len(word) == 3
    language = _LANGUAGES.get(fold(word)) or (None if is_doubtful else language_tag(word))
    language = language or by_english_name().get(fold(word))
    return column._replace(language=language, guessed=column.guessed or is_alone) if language else None


def _plainly(parts: list[str]) -> Column | None:
    if parts[:1] in (["#"], ["note"], ["notes"]):
        return Column("")
    for cut in (1, 2):
        name, rest = " ".join(parts[:cut]), " ".join(parts[cut:])
        for pattern, ways in _WAYS.items() if _FIELDS.get(name) == "answer" else ():
            if re.fullmatch(pattern, rest):
                return Column("answer", ways=ways)
    language = _LANGUAGES[parts.pop()] if parts and parts[-1] in _LANGUAGES else ""
    if len(parts) > 2 and "text" in parts:  # “Option 1 text”
        parts.remove("text")
    number = parts.pop() if parts and (parts[-1].isdecimal() or parts[-1] in LETTERS) else ""
    name = " ".join(parts)
    if number and (name in _ANY_ANSWER or (not name and number in LETTERS)):
        return Column("options", number, language)
    field = _FIELDS.get(name, _GUESSED.get(name)) if name else "text" if language and not number else None
    if field == "wrongs" and number:
        field = "wrong"
    if field is None or (number and field not in LISTS) or (language and field not in (*TEXTS, "wrongs")):
        return None
    return Column(field, number, language, guessed=name in _GUESSED)
