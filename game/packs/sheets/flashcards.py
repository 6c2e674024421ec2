"""What Quizlet and Anki export as text: a term and its definition on each line, under no headings."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game.packs import limits
from game.packs.errors import Origin, PackError
from game.packs.sheets import delimited
from game.packs.sheets.table import Row, Table, as_pairs, filled

_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|[\w ]{1,30} column):(.*)\n")
_ABOUT_A_NOTE = ("guid column", "notetype column", "deck column", "tags column")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
# Quizlet offers a tab, a comma, or whatever is typed.
_BETWEEN = (";", "|", " - ", " – ", " = ", ",")
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol|tr|td)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_RAISED = re.compile(r"<(su[bp])>([-+\d]+)</su[bp]>", re.IGNORECASE)
_SMALL = {
    "sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "sub": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def anki_table(text: str, file: Path) -> Table | None:
    """Anki says in its first lines how the rest is written."""
    settings, start = {}, len(text) - len(text.lstrip())
    while found := _SETTING.match(text, start):
        settings[found[1]], start = found[2].strip(" \t") or found[2], found.end()
    if not settings.keys() & {"separator", "html"}:
        return None
    named = settings.get("separator", "tab").lower().rstrip(",;") or settings["separator"]
    separator = _SEPARATORS.get(named, named[:1])
    body = "\n" * text.count("\n", 0, start) + text[start:]
    if separator not in _SEPARATORS.values() or separator not in body:
        separator = max(delimited.DELIMITERS, key=re.sub(r"&#?\w+;", "", body[:100_000]).count)
    not_fields = {value.rstrip(",;") for name, value in settings.items() if name in _ABOUT_A_NOTE}
    html = settings.get("html", "true").lower().startswith("true")

    def notes() -> Iterator[Row]:
        for origin, cells in delimited.rows(body, separator, file):
            fields = [cell for n, cell in enumerate(cells, 1) if str(n) not in not_fields]
            front, back = (_without_markup(field) if html else field for field in [*fields, "", ""][:2])
            if hidden := _CLOZE.findall(front[: 10 * limits.LETTERS]):
                front, back = _CLOZE.sub("…", front), ", ".join(hidden)
            yield Row(origin, [front, back])

    return as_pairs(notes(), Origin(file, 1))


def _without_markup(field: str) -> str:
    raised = _RAISED.sub(lambda found: found[2].translate(_SMALL[found[1].lower()]), field)
    return _MARKUP.sub("", _BREAK.sub(" ", raised)).strip()


def quizlet_table(text: str, file: Path) -> Table | None:
    lines = list(islice(delimited.lines(text, file), limits.CARDS + 1))
    if any("\t" in line.strip() for _, line in lines):
        # Quizlet quotes nothing, but a spreadsheet that has saved its file does.
        try:
            rows = list(islice(delimited.rows(text, "\t", file), limits.CARDS + 1))
        except PackError:
            rows = []
        if not rows or any("\t" in cell for row in rows for cell in row.cells):
            rows = [Row(origin, [cell.strip() for cell in line.split("\t", 3)]) for origin, line in lines]
        return as_pairs(rows, Origin(file, 1)) if all(len(filled(row)) <= 2 for row in rows) else None
    for between in _BETWEEN if lines else ():
        if all(line.count(between) == 1 for _, line in lines):
            rows = [Row(origin, [_unquoted(cell) for cell in line.split(between)]) for origin, line in lines]
            return as_pairs(rows, Origin(file, 1))
    return None


def _unquoted(cell: str) -> str:
    found = re.fullmatch(r'"((?:[^"]|"")*)"', cell.strip())
    return found[1].replace('""', '"') if found else cell.strip()
