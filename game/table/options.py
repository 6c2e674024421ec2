"""The choices made at set-up."""

from collections.abc import Iterable, Mapping

from game.engine.protocol import Refused
from game.engine.text import text
from game.packs.pack import Pack

_SPELLINGS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


def complete(pack: Pack, chosen: Mapping[str, object]) -> dict[str, str]:
    """Checks what was chosen, and fills in the rest."""
    defaults = {name: choices[0] for name, choices in pack.options.items()}
    options = defaults | dict(checked(pack, name, value) for name, value in chosen.items())
    refuse_clashes(pack.clashes, options)
    return options


def refuse_clashes(clashes: Iterable[Mapping[str, str]], options: Mapping[str, str]) -> None:
    for clash in clashes:
        if clash.items() <= options.items():
            first, second = (f"{name}={choice}" for name, choice in clash.items())
            raise Refused(text("refused.clash", first=first, second=second))


def choosing(pack: Pack, options: Mapping[str, str], name: str, choice: str) -> dict[str, str]:
    """The options after one more choice. An earlier one that cannot go with it gives way."""
    after = {**options, name: choice}
    for clash in pack.clashes:
        if clash.items() <= after.items():
            (rival,) = clash.keys() - {name}
            after[rival] = next((one for one in pack.options[rival] if one != clash[rival]), clash[rival])
    return after


def checked(pack: Pack, spelled: str, value: object) -> tuple[str, str]:
    """An option and a choice, however they were typed, as the game spells them."""
    options, name = pack.options, spelled.strip().lower().replace("_", "-")
    if name not in options:
        raise Refused(text("refused.option", name=spelled, allowed=", ".join(options)))
    wanted = str(value).strip().lower()
    spellings = (wanted, _SPELLINGS.get(wanted))
    choice = next((choice for choice in options[name] if choice.lower() in spellings), None)
    if choice is None:
        raise Refused(text("refused.choice", name=name, value=str(value), allowed=", ".join(options[name])))
    return name, choice
