"""Keeps a game's seats in step with who is at the party, and its decks with what they have written."""

from contextlib import suppress

from game.engine.protocol import Refused
from game.rules.host import Rename
from game.rules.people import has_limits
from game.table.evening.evening import Evening
from game.table.evening.lineup import willing
from game.table.evening.roster import Member
from game.table.seating import Entry
from game.table.table import AnyTable


class Usher:
    """It goes by how things are, and not by what has just happened. So a kill or an undo loses nobody."""

    def __init__(self, evening: Evening, table: AnyTable) -> None:
        self._evening, self._table = evening, table
        self._followed: tuple[object, object] = (None, None)
        """The party and the game, as they were when the seats were last put right."""
        self._shown_in: set[Member] = set()
        """Latecomers get a seat once. After that the host may give it to a bot."""

    def tend(self, language: str) -> None:
        evening, table = self._evening, self._table
        (record, state), now = self._followed, table.match.state
        if record is evening.record and state is now:
            return
        if now.prompts:
            self._show_out()
            self._show_in(language)
            self._rename()
            # A team keeps its piece when whoever brought it has gone.
            on_the_board = map(table.view().standing.piece_of, (one.seat for one in table.present))
            evening.roster.pieces_in_play = {*on_the_board, *(one.piece for one in table.present)}
        self._deal_guests_cards()  # The last turn's card may be on screen after the game is over.
        self._followed = evening.record, table.match.state

    def _plays(self, member: Member) -> bool:
        declines = self._table.pack.couples and not member.opted_in
        return not (member.gone or declines or self._evening.sits_out(member))

    def _show_out(self) -> None:
        leavers = [one for one in self._evening.roster.members if not self._plays(one)]
        self._shown_in.difference_update(leavers)
        seats = [seat for one in leavers if (seat := self._table.seat_of(one)) is not None]
        try:
            self._table.depart(seats)
        except Refused:
            self._leave_one_couple(seats)

    def _leave_one_couple(self, going: list[int]) -> None:
        """When too few would be left to make one. That ends the game, so nobody plays on unwillingly."""
        couples = [{seat, *self._table.companions(seat)} for seat in going]
        for last in sorted(couples, key=lambda couple: couple <= set(going)):
            with suppress(Refused):
                self._table.depart([seat for seat in going if seat not in last])

    def _show_in(self, language: str) -> None:
        table = self._table
        for unit in willing(self._evening, table.pack):
            waiting = tuple(one for one in unit if table.seat_of(one) is None and one not in self._shown_in)
            if any(one.late for one in waiting) and table.arrive(Entry(waiting[0].piece, waiting), language):
                self._shown_in.update(waiting)

    def _deal_guests_cards(self) -> None:
        evening, table = self._evening, self._table
        spared = tuple(one.id for one in evening.roster.members if has_limits(one.comforts))
        asked = table.match.state.prompts
        table.deal_guests_cards(evening.guest_book.cards_to_deal, spared)
        # Otherwise nobody is disturbed, who may be in the middle of choosing.
        if table.match.state.prompts != asked and table.on_reseat:
            table.on_reseat()

    def _rename(self) -> None:
        for seated in self._table.present:
            member = self._evening.roster.member(seated.person)
            if member and member.label != seated.label:
                with suppress(Refused), self._table.in_passing():  # A bot at this table has that name.
                    self._table.act(Rename(seated.seat, member.id, member.name, member.label))
