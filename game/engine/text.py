"""Words not yet in any language."""

from typing import TypeVar

from game.engine.records import Record

Part = TypeVar("Part", bound="str | Text")


class Text(Record):
    """A key of the language files, with the values for its placeholders."""

    key: str
    args: tuple[tuple[str, "str | int | Text"], ...] = ()


def text(key: str, /, **args: "str | int | Text") -> Text:
    return Text(key, tuple(args.items()))


def typed(words: str) -> Text:
    """What a guest has written. It is the same in every language, and has no placeholders."""
    return Text(f"typed.{words}")


def is_typed(words: Text) -> bool:
    return words.key.startswith("typed.")


def joined(*parts: Part, by: str = "list.and") -> Part | Text:
    """Several names as one phrase: A, B and C. Its arguments are the items, named by their positions."""
    if len(parts) == 1:
        return parts[0]
    return Text(by, tuple((str(position), part) for position, part in enumerate(parts)))
