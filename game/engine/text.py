"""Words not yet in any language."""

from game.engine.records import Record


class Text(Record):
    """A key of the language files, with the values for its placeholders."""

    key: str
    args: tuple[tuple[str, "str | int | Text"], ...] = ()


def text(key: str, /, **args: "str | int | Text") -> Text:
    return Text(key, tuple(args.items()))


def joined(*parts: "str | Text", by: str = "list.and") -> "str | Text":
    """Several names as one phrase: A, B and C."""
    *others, last = parts
    if not others:
        return last
    return text(by, first=joined(*others, by="list.comma"), second=last)
