"""People who have left, and those of other parties: to let in again, or to forget."""

from collections.abc import Sequence
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import ask_first
from game.scenes.party.tiles import choice_of, tiles
from game.scenes.party.watching import PeopleScreen
from game.table.evening.evening import Evening
from game.table.evening.roster import MOST_PRESENT, Member

_PEOPLE = widgets.box(theme.MIDDLE, 494, theme.SAFE_RIGHT - theme.SAFE_LEFT, 676)


def ask_to_forget(console: Console, evening: Evening, member: Member) -> None:
    def forget() -> None:
        if console.phones:
            for phone in evening.phones_to_forget_with(member, console.phones.here):
                console.phones.remove(phone)
        evening.forget(member)

    ask_first(console, "forget_person", forget, member.label)


class EarlierGuests(PeopleScreen):
    overlay = True

    def __init__(self, console: Console, evening: Evening) -> None:
        super().__init__(console, evening)
        self._forgetting = False

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, guests = self.say, self.evening.earlier_guests[:MOST_PRESENT]
        color = theme.BERRY if self._forgetting else theme.VIOLET
        choices = [choice_of([one], partial(self._pick, one), color=color) for one in guests]
        buttons = [
            *[("last", "party.all_of_last", self._admit_last_party, "🎉")]
            * bool(self._last_party and not self._forgetting),
            ("done", "common.done", self.back, "✅"),
            *[("forget", "party.forget_somebody", self._start_forgetting, "🗑️")]
            # A game under way may still hold their name, seat and limits.
            * bool(guests and not self._forgetting and not self.evening.record.game),
        ]
        areas = widgets.grid(len(buttons), 3, theme.MIDDLE, 900, (564, 84), 16)
        return [self.heading(say("party.forget_whom" if self._forgetting else "party.earlier"))], [
            *(
                widgets.button(id, say(key), area, go, icon)
                for (id, key, go, icon), area in zip(buttons, areas, strict=True)
            ),
            *tiles(choices, _PEOPLE),
        ]

    @property
    def _last_party(self) -> list[Member]:
        evening = self.evening
        parties = {
            one.id: one.last_party for one in evening.regulars.people if not evening.roster.member(one.id)
        }
        last = next(iter(parties.values()), None)
        return [one for one in evening.earlier_guests if last and parties.get(one.id) == last]

    def _admit_last_party(self) -> None:
        self.evening.roster.admit_all(self._last_party, self.console.language)
        self.back()

    def _start_forgetting(self) -> None:
        self._forgetting = True

    def _pick(self, member: Member) -> None:
        if self._forgetting:
            ask_to_forget(self.console, self.evening, member)
        else:
            self.console.audio.play("join" if self.evening.roster.has_room else "deny")
            self.evening.roster.admit_all([member], self.console.language)
            self.refresh(focus="done")
