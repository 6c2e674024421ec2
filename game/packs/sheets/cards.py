"""Turns a table's rows into what the same cards would be in YAML."""

from contextlib import suppress
from typing import Any

from game.language.files import LANGUAGES
from game.packs import limits, yaml_text
from game.packs.answers import Asked, right_options
from game.packs.errors import Origin, PackError, Report
from game.packs.schema.base import NOTHING, Tidy
from game.packs.sheets.cells import as_list, as_several, plain
from game.packs.sheets.columns import EFFECTS, LETTERS, LISTS, Columns, column_called, ways_of_template
from game.packs.sheets.layout import Layout
from game.packs.sheets.table import Row, Table
from game.packs.timers import seconds_of
from game.packs.tree import Items, Keys

Versions = dict[str, str]
"""A text, by language."""
_Group = dict[int, list[tuple[str, int]]]
"""The columns of one field: for each place in its list, the language and the position of each."""
_TICKS = dict.fromkeys(("1", "x", "true", "yes", "y", "vero", "sì", "si", "sand", "ja"), True)
_TICKS |= dict.fromkeys(("0", "false", "no", "n", "falso", "falsk", "nej"), False)


class Cards:
    def __init__(self, table: Table, quiz: bool, report: Report) -> None:
        self._headings, self._quiz, self._report = table.headings, quiz, report
        before = len(report)
        self._layout = layout = Layout(table, quiz, report)
        self._is_sound = len(report) == before
        self._groups = {field: _grouped(layout.having(field)) for field in ("text", "explanation", *LISTS)}
        self._groups["wrong"] = _grouped(layout.having("wrong", "wrongs"))
        self._others = sorted(
            (one.field, n) for n, one in layout.columns.items() if one.field not in (*self._groups, "wrongs")
        )
        self._alone = [field for field in ("wrong", "options") if len(self._groups[field]) == 1]
        # Each option may have a column beside it, which says whether it is right.
        answers = layout.having("answer")
        self._is_ticked = len(answers) > 1 and all(
            column.number and not column.language and all(cell.lower() in _TICKS for cell in layout.cells(n))
            for n, column in answers.items()
        )

    @property
    def passed_over(self) -> list[str]:
        return [heading for position, heading in self._layout.unread.items() if self._layout.cells(position)]

    def read(self, text_first: bool) -> Items:
        """Raises `PackError` if a quiz cannot be made of them at all."""
        if self._quiz and self._layout.rows:
            self._check_quiz()
        cards = [(row.origin, self._card(row)) for row in self._layout.rows]
        if self._quiz:
            cards = self._with_right_options(cards, text_first)
        items = Items()
        for origin, fields in cards:
            for field in LISTS:
                if isinstance(listed := fields.get(field), dict):
                    fields[field] = list(listed.values())
            items.put(fields, origin)
        return items

    def _check_quiz(self) -> None:
        layout, origin = self._layout, self._headings.origin
        if not self._groups["answer"] and not layout.having("type"):
            raise PackError(*[origin.problem("check.no_answer_column")] * self._is_sound)
        unknown = [heading for heading in self.passed_over if column_called(heading) is None]
        if unknown and not self._groups["options"] and not self._groups["wrong"]:
            # Passing over the options would leave a bare “B” to be said aloud.
            answers = {
                cell.lower() for position in layout.having("answer") for cell in layout.cells(position)
            }
            numbers = set(map(str, range(len(unknown) + 1))) if unknown[1:] else set()
            if answers and (answers <= set(LETTERS) or answers <= numbers):
                raise PackError(origin.problem("check.unread_options", names=", ".join(unknown)))

    def _card(self, row: Row) -> dict[str, Any]:
        """Its lists are by place, until the answers have been read."""
        card: dict[str, Any] = {}
        for field, group in self._groups.items():
            if group and (found := _texts(group, row.cells)):
                card[field] = found if field in LISTS else found[0]
        for field in self._alone:
            if field in card:
                self._spread(card, field, row)
        if self._is_ticked and "options" in card:
            ticked = [n for n, mark in card.pop("answer", {}).items() if _TICKS[mark["en"].lower()]]
            if right := {n: card["options"].pop(n) for n in ticked if n in card["options"]}:
                card |= {"answer": right, "wrong": card.pop("options")}
        if not self._quiz and [list(one.values()) for one in card.get("options", {}).values()] == [
            ["players"]
        ]:
            card["options"] = "players"
        effects = Items()
        for field, position in self._others:
            if (cell := row.cells[position]) in NOTHING:
                continue
            if field in (*EFFECTS, "do"):
                self._add_effects(effects, field, cell, row.origin)
            elif field in ("seconds", "minutes"):
                seconds = seconds_of(cell, 60 if field == "minutes" else 1)
                card["seconds"] = cell if seconds is None else str(seconds)
            elif field != "type":
                card[field] = cell
            elif cell.lower().startswith("fill") and "options" in card and "answer" not in card:
                card["answer"] = card.pop("options")  # Quizizz lists there what may be filled in.
        if effects:
            card["do"] = effects
        return card

    def _spread(self, card: dict[str, Any], field: str, row: Row) -> None:
        """A column that is alone of its kind may hold a whole list."""
        answer = next((words for one in card.get("answer", {}).values() for words in one.values()), "")
        spread: dict[int, Versions] = {}
        (columns,) = self._groups[field].values()
        for language, position in columns:
            cell = row.cells[position]
            if self._layout.columns[position].field != "wrong":
                parts: list[str] | None = as_several(cell, answer)
            else:  # Where the right answer is a list, so is a wrong one.
                parts = as_list(cell) if as_list(answer) is None else None
            for place, part in enumerate([plain(cell)] if parts is None else parts):
                if part:
                    spread.setdefault(place, {})[language] = part
        card[field] = spread
        if not spread:
            del card[field]

    def _add_effects(self, effects: Items, field: str, cell: str, origin: Origin) -> None:
        if field != "do":
            effects.put(effect := Keys(), origin)
            effect.put(field, cell.replace("−", "-").removesuffix(",0"), origin)
            return
        with suppress(PackError):  # It has been reported.
            listed = yaml_text.parse(cell if cell.startswith("[") else f"[{cell}]", origin, self._report)
            for one in listed if isinstance(listed, list) else ():
                effects.put(one, origin)

    def _with_right_options(
        self, cards: list[tuple[Origin, dict[str, Any]]], text_first: bool
    ) -> list[tuple[Origin, dict[str, Any]]]:
        """Options become right and wrong answers. A card whose answer is unclear is reported and left out."""
        unread = [
            (origin, card)
            for origin, card in cards
            if "answer" in card and isinstance(card.get("options"), dict) and "wrong" not in card
        ]
        asked = [Asked.of(card["answer"].values(), card["options"], origin) for origin, card in unread]
        stated = [way for column in self._layout.having("answer").values() for way in column.ways]
        picks = right_options(
            asked, self._report, stated or ways_of_template(self._headings.cells), text_first
        )
        for (_, card), right in zip(unread, picks, strict=True):
            options = card.pop("options")
            card["answer"] = {place: options[place] for place in right}
            card["wrong"] = {n: one for n, one in options.items() if one not in card["answer"].values()}
        return [(origin, card) for origin, card in cards if card.get("answer") != {}]


def _texts(group: _Group, cells: list[str]) -> dict[int, Versions]:
    found: dict[int, Versions] = {}
    for place, columns in group.items():
        for language, position in columns:
            if cells[position] and (words := plain(cells[position])):
                if place not in found:
                    found[place] = Tidy()
                found[place][language] = words
                if len(words) > limits.LETTERS or not words.isprintable():
                    found[place] = dict(found[place])
    return found


def _grouped(columns: Columns) -> _Group:
    """An option keeps the place that its heading gives it, even if the one before it is missing."""
    numbers = sorted({column.number for column in columns.values()})
    if all(number in LETTERS for number in numbers):
        places = {number: LETTERS.index(number) for number in numbers}
    elif all(number.isdecimal() and len(number) < 3 for number in numbers) and len(
        set(map(int, numbers))
    ) == len(numbers):
        places = {number: int(number) - all(map(int, numbers)) for number in numbers}
    else:
        places = {number: place for place, number in enumerate(numbers)}
    group: _Group = {}
    # Of the languages that the menus lack, the leftmost is the one to fall back on.
    order = {n: one.language if one.language in ("", *LANGUAGES) else "~" for n, one in columns.items()}
    for position, column in sorted(columns.items(), key=lambda one: (places[one[1].number], order[one[0]])):
        group.setdefault(places[column.number], []).append((column.language or "en", position))
    return group
