"""How each family of games looks on a phone."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.text import Text
from game.phones.pictures import Pictures
from game.phones.views import race
from game.phones.views.common import Json
from game.phones.views.partners import view as partners
from game.table.remote import GameOnScreen


class PhoneView(NamedTuple):
    view: Callable[[GameOnScreen, int, str, Pictures], Json]
    """For a seat, in a language. Its `screen` names the page's script that draws it."""
    watch: Callable[[GameOnScreen, str], Json]
    """The board and the standings, for somebody with no seat."""
    result: Callable[[GameOnScreen], Text | None]
    """For everybody, once the TV has shown that the game is over."""


PHONE_VIEWS = {
    "race": PhoneView(race.view, race.watch, race.result),
    "partners": PhoneView(partners.view, partners.watch, partners.result),
}
