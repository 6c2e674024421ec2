"""The seats and teams that are proposed for the next game. One press accepts them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill, Row
from game.arcade.input.buttons import Button
from game.engine.text import text
from game.scenes.families import how_to_play, screens_for
from game.scenes.front.options import OptionsOverlay
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.menu import Item
from game.scenes.kit.places import Place
from game.scenes.kit.screens import Line
from game.scenes.party.guest_book import switch_line
from game.scenes.party.person import pick_partner
from game.scenes.party.picker import Picker
from game.scenes.party.teams import move_somebody, team_choice, team_tiles
from game.scenes.party.tiles import Choice, choice_of, other_choice, tiles
from game.scenes.party.watching import PeopleScreen
from game.scenes.people.comfort import Owner, WhoseComfort
from game.table.evening.evening import Evening
from game.table.evening.lineup import Lineup, Unit, misfit
from game.table.evening.roster import Member
from game.table.seating import Entry

_SEATS = widgets.box(theme.MIDDLE, 420, theme.SAFE_RIGHT - theme.SAFE_LEFT, 540)
_ASIDE_Y, _SUMMARY_Y, _BUTTONS_Y = 734, 804, 900
_BETWEEN_TEAMS = 200
_MOST_INVITED, _ROOM_FOR_FACES = 16, 1240


class SetUp(PeopleScreen):
    def __init__(
        self,
        console: Console,
        evening: Evening,
        lineup: Lineup,
        start: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(console, evening, lineup.pack)
        self.place = Place(lineup.pack.maps[0])
        self.lineup, self._start, self._leave = lineup, start, leave
        self._seated = list(lineup.seats)

    def on_top(self) -> None:
        self.console.audio.play_music(self.lineup.pack.lobby_music)
        super().on_top()

    def back(self) -> None:
        self._leave()

    def press(self, button: Button) -> None:
        if button is Button.HELP:
            self._how_to_play()
        else:
            super().press(button)

    def refresh(self, focus: str | None = None) -> None:
        super().refresh(focus)
        before, self._seated = self._seated, list(self.lineup.seats)
        self.menu.welcome(f"seat-{seat}" for seat, unit in enumerate(self._seated) if unit not in before)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        lineup, say = self.lineup, self.say
        lineup.follow()
        entries = lineup.entries(self.console.language)
        seats = [self._seat(seat, entry) for seat, entry in enumerate(entries)]
        invited = [self._invitation(unit) for unit in lineup.to_ask[:_MOST_INVITED] if lineup.has_room]
        others = []
        if lineup.pack.couples and len(self._singles()) > 1:
            others.append(other_choice("pair", "💞", say("party.make_couple"), self._make_couple))
        if lineup.has_room and any(lineup.seats):
            add = partial(self._change, len(lineup.seats))
            others.append(other_choice("add", "🪑", say("party.add_seat"), add))
        fixed = [self.heading(say("lobby.title", game=lineup.pack.title)), *self._aside(), self._summary()]
        if lineup.pack.teams:
            fixed.append(Placed(Label(say("party.versus"), theme.SHOUT, _BETWEEN_TEAMS - 16), *_SEATS.center))
            items = self._teams(seats)
        elif lineup.has_teams:
            items = team_tiles(self, list(zip(entries, seats, strict=True)), others, _SEATS)
        else:
            items = tiles([*seats, *invited, *others], _SEATS)
        # The first has the focus: whoever has yet to be asked, or a couple that is lacking, and then Start.
        wanted = ("invite-", *["pair"] * bool(misfit(self.evening, lineup.pack)))
        first = [item for item in items if item.id.startswith(wanted)]
        return fixed, [*first, *self._buttons(), *(item for item in items if item not in first)]

    def _teams(self, seats: Sequence[Choice]) -> list[Item]:
        width, items = 656, []
        for side, team in zip((-1, 1), self.lineup.pack.teams, strict=True):
            room = widgets.box(theme.MIDDLE + side * (width + _BETWEEN_TEAMS) / 2, _SEATS.centery, width, 400)
            items += tiles([seats[seat] for seat in team], room)
        return items

    def _seat(self, seat: int, entry: Entry) -> Choice:
        teams = self.lineup.pack.teams
        team = next((number for number, seats in enumerate(teams) if seat in seats), None)
        _, look, choose = choice_of(
            entry.people,
            partial(self._change, seat),
            badge="🤖" * entry.bot,
            note="" if team is None else theme.TEAM_ICONS[team],
            color=theme.BERRY if team == 0 else theme.VIOLET,
        )
        pieces = tuple(dict.fromkeys(one.piece or entry.piece for one in entry.people))
        return Choice(f"seat-{seat}", look._replace(picture=pieces), choose)

    def _invitation(self, couple: Unit) -> Choice:
        def opt_in() -> None:
            self.guard_again()  # The focus goes on to the next couple, who must answer for themselves.
            for member in (one for one in couple if not one.phone):
                self.evening.roster.opt_in(member, True)

        choice = choice_of(couple, opt_in, note="💌 " + self.say("party.are_you_in"), color=theme.NIGHT)
        return choice._replace(id=f"invite-{couple[0].id}")

    def _aside(self) -> list[Placed]:
        """Those who have chosen to sit out, or have not opted in, are not mentioned."""
        lineup, roster = self.lineup, self.evening.roster
        if waiting := lineup.no_room:
            size = min(56, _ROOM_FOR_FACES / len(waiting))
            words = Label(self.say("party.next_time"), theme.NAME, 400)
            row = Row((words, 16, *(Character(one.piece, size) for one in waiting)))
            return [Placed(Pill(row, theme.chip(68), 24), theme.MIDDLE, _ASIDE_Y)]
        key = "teams.tip" if lineup.has_teams else "party.tip_seats"
        if lineup.pack.couples:
            key = (
                "party.opt_in_on_phones" if any(one.phone for one in roster.present) else "party.opt_in_here"
            )
        words = Label(self.say(key), theme.NAME if lineup.pack.couples else theme.NOTE, 1600)
        return [Placed(Pill(words, theme.chip(60), 32), theme.MIDDLE, _ASIDE_Y)]

    def _summary(self) -> Placed:
        lineup, say = self.lineup, self.say
        if lineup.is_ready:
            facts = [screens_for(lineup.pack).summary(self, lineup.sheet(self.console.language))]
        elif reason := misfit(self.evening, lineup.pack):
            facts = [say(reason), *[say("party.bots_will_do")] * any(lineup.seats)]
        elif lineup.pack.couples:
            facts = [say("party.waits_for_couples", count=lineup.pack.entrants[0])]
        else:
            facts = [say("party.needs_somebody")]
        if level := lineup.options.get("level"):
            facts.append(say("lobby.level", level=text(f"options.level.{level}")))
        chip = theme.chip(60, 0, theme.NIGHT if lineup.is_ready else theme.BERRY)
        return Placed(Pill(Label(" · ".join(facts), theme.NAME, 1600), chip, 32), theme.MIDDLE, _SUMMARY_Y)

    def _buttons(self) -> list[Item]:
        say, pack, start = self.say, self.lineup.pack, widgets.box(theme.MIDDLE, _BUTTONS_Y, 420, 104)
        sides = [
            ("how", "how.title", self._how_to_play, "📖"),
            *[("options", "options.title", self._options, "⚙️")]
            * any(one[1:] for one in pack.options.values()),
            *[("comfort", "comfort.title", self._comfort, "🌼")] * bool(pack.couples and self._owners()),
        ]
        width = 312 if len(sides) > 2 else 420
        areas = (
            widgets.box(start.left - 226, _BUTTONS_Y, 420, 84),
            widgets.box(start.right + 14 + width / 2, _BUTTONS_Y, width, 84),
            widgets.box(start.right + 28 + width * 1.5, _BUTTONS_Y, width, 84),
        )
        return [
            widgets.button(
                "start", say("lobby.start"), start, self._try_to_start, "🎲", replace(theme.BUTTON, size=52)
            ),
            *(
                widgets.button(id, say(key), area, go, icon)
                for (id, key, go, icon), area in zip(sides, areas, strict=False)
            ),
        ]

    def _try_to_start(self) -> None:
        if self.lineup.is_ready:
            self._start()
        else:
            self.console.audio.play("deny")

    def _change(self, seat: int) -> None:
        lineup, say = self.lineup, self.say
        chosen = lineup.seats[seat] if seat < len(lineup.seats) else ()
        if lineup.has_teams and chosen and not chosen[0].bot:
            move_somebody(self, lineup, chosen)
            return

        def choices() -> list[Choice]:
            lineup.follow()
            is_new = seat >= len(lineup.seats)
            seated = [unit for at, unit in enumerate(lineup.seats) if unit and at != seat and not is_new]
            people = [choice_of(unit, partial(lineup.put, seat, unit)) for unit in lineup.unseated]
            for unit in seated:
                swap = choice_of(unit, partial(lineup.put, seat, unit), note=say("party.swap_seats"))
                people.append(team_choice(self, unit, swap) if lineup.has_teams else swap)
            bot = other_choice("bot", "🤖", say("party.a_bot"), partial(lineup.put, seat, ()))
            nobody = other_choice("nobody", "🪑", say("party.nobody"), partial(lineup.put, seat, None))
            return [*people, bot, *[nobody] * (not is_new and len(lineup.seats) > lineup.fewest)]

        self.console.stage.push(Picker(self, say("party.who_sits_here"), choices))

    def _singles(self) -> list[Member]:
        roster = self.evening.roster
        return [one for one in roster.present if not (one.bot or roster.partners(one))]

    def _make_couple(self) -> None:
        def choices() -> list[Choice]:
            pick = partial(pick_partner, self)
            return [choice_of([one], partial(pick, one)) for one in self._singles()]

        self.console.stage.push(
            Picker(self, self.say("party.make_couple"), choices, self.say("party.came_with_help"))
        )

    def _owners(self) -> list[Owner]:
        set_comfort = self.evening.roster.set_comfort
        return [
            Owner(f"person-{one.id}", one.piece, one.label, one.device, partial(set_comfort, one))
            for unit in self.lineup.seats
            for one in unit
        ]

    def _comfort(self) -> None:
        self.console.stage.push(WhoseComfort(self.console, self._owners))

    def _options(self) -> None:
        def guests_cards(screen: Screen) -> list[Line]:
            return [switch_line(screen, self.evening.guest_book, "cards")] * bool(
                self.lineup.pack.guest_kinds
            )

        sheet = self.lineup.sheet(self.console.language)
        self.console.stage.push(OptionsOverlay(self.console, sheet, guests_cards))

    def _how_to_play(self) -> None:
        self.console.stage.push(how_to_play(self.console, self.lineup.pack, options=self.lineup.options))
