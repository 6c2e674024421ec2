"""Playing along on a pad of one's own. A press that is taken here reaches nothing else."""

from collections.abc import Callable

from game.arcade.input.buttons import DIRECTIONS, Button, Device, Press
from game.scenes.kit.compass import arms_for
from game.scenes.kit.console import Screen
from game.table.gallery import Gallery, Offer
from game.table.party import Person
from game.table.table import AnyTable

_CHEERING = (*DIRECTIONS, Button.CONFIRM, Button.BACK)
_RUN_ON_SECONDS = 0.6
"""A thumb that keeps going is still cheering, whatever has come up meanwhile."""


def buttons_for(options: int) -> tuple[Button, ...]:
    """One for each of so many."""
    return (*arms_for(options), Button.CONFIRM, Button.BACK)[:options]


class OwnPads:
    def __init__(self, screen: Screen, table: AnyTable, cheer: Callable[[Person, str], None]) -> None:
        self._screen, self._table, self._gallery, self._cheer = screen, table, Gallery(table), cheer
        self._latest: dict[int, float] = {}
        """By device, when it last played along."""

    @property
    def are_lent(self) -> bool:
        """Somebody who has no device is asked, and there is no spare one for them to answer on."""
        table, controls = self._table, self._screen.console.controls
        asked = (seat for prompt in table.match.state.prompts for seat in prompt.seats)
        if all(table.people[seat].bot or table.person(seat).device is not None for seat in asked):
            return False
        at_hand = {
            device.id for device in controls.devices if device.kind != "keyboard" or device in controls.used
        }
        return at_hand <= {one.device for one in self._gallery.company}

    def offers(self) -> list[tuple[Device, Offer]]:
        """What each of them is asked, once the show has reached the sideshow."""
        owners = {one.device: one for one in ([] if self.are_lent else self._gallery.owners)}
        devices = (one for one in self._screen.console.controls.devices if one.id in owners)
        return [(one, offer) for one in devices if (offer := self._gallery.offer_for(owners[one.id]))]

    def take(self, press: Press, sideshow_is_up: bool, is_idle: bool) -> bool:
        """Says whether it did. A pad that `is_idle` has nothing to answer, so its directions are free."""
        controls, now = self._screen.console.controls, self._screen.timeline.time
        if press.button not in _CHEERING or (owner := self._gallery.owner_of(press.device.id)) is None:
            return False
        offer = self._gallery.offer_for(owner) if sideshow_is_up and not self.are_lent else None
        runs_on = now - self._latest.get(press.device.id, -_RUN_ON_SECONDS) < _RUN_ON_SECONDS
        if not (offer or runs_on or (is_idle and press.button in DIRECTIONS)):
            return False
        controls.set_aside(press)
        self._latest[press.device.id] = now
        puzzle = None if runs_on or controls.repeating else offer and offer.puzzle
        if puzzle and press.button in (buttons := buttons_for(len(puzzle.options))):
            self._gallery.guess(owner, puzzle.options[buttons.index(press.button)].id)
            controls.pads.rumble(press.device.id)
        else:
            # The same for every button, since this may be the second half of a blind answer.
            self._cheer(owner, "hurray")
        return True
