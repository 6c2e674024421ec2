"""The choices made at set-up."""

from collections.abc import Mapping

from game.engine.protocol import Refused
from game.engine.text import text
from game.packs.pack import Pack

_SPELLINGS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


def complete(pack: Pack, chosen: Mapping[str, object]) -> dict[str, str]:
    """Checks what was chosen, and fills in the rest."""
    defaults = {name: choices[0] for name, choices in pack.options.items()}
    return defaults | dict(checked(pack, name, value) for name, value in chosen.items())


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
