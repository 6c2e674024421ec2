"""What must hold at a party, whatever its guests and its host do."""

from collections import Counter

import pytest

from game.rules.people import Comfort, strictest
from tests.support import swept
from tests.support.unruly import Unruly

GAMES = ("coppie", "oca", "partners", "venner")
WEIGHTS = {
    "answer": 6,
    "undo": 4,
    "arrive": 2,
    "come_or_go": 4,
    "sit_out": 2,
    "rename": 2,
    "pair": 1,
    "opt_in_or_out": 2,
    "set_a_limit": 4,
    "forget": 1,
    "use_a_tool": 2,
    "restart_or_abandon": 0.5,
    "sleep_or_wake": 2,
    "switch_phones": 0.5,
    "scan_again": 2,
    "fill_or_empty_the_disk": 1,
    "restart_the_console": 1,
}


class Promises:
    def __init__(self, unruly, home):
        self.unruly, self.home, self.held = unruly, home, Counter()
        self.paid = {}
        """What each finished game has paid, by its folder."""
        self.seated, self.ended = set(), None
        unruly.on_frame = self.watch

    def watch(self):
        table = self.unruly.table
        if not table or not self.unruly.driver.loop.stage.scenes:
            return
        game = self.unruly.driver.flow.slot.folder.name
        if table.match.state.prompts:
            self.paid.pop(game, None)
        elif self.ended != (game, len(table.match.log)):
            self.paid[game], self.ended = self.pay_for(table), (game, len(table.match.log))
        self.coppie_is_by_consent(table, game)
        self.prompts_and_hands_are_their_owners(table)

    def pay_for(self, table):
        outcome, pay = table.match.outcome, {one.id: 1 for one in self.unruly.guests if not one.gone}
        scale = (4,) if table.pack.id in ("partners", "venner") else (5, 3, 2)
        played = {one.person for one in table.present if not one.stand_in}
        for amount, placing in zip(scale, outcome.placings if outcome.winners else (), strict=False):
            pay |= {
                one.person: amount for one in placing.people if one.person in played and one.person in pay
            }
        return pay

    def coppie_is_by_consent(self, table, game):
        guests = {one.id: one for one in self.unruly.guests}
        for one in table.present if table.pack.couples else ():
            if not one.bot and (game, one.person) not in self.seated:
                self.seated.add((game, one.person))
                guest = guests[one.person]
                assert guest.said_yes_in, "somebody was seated in Coppie without opting in"
                assert {table.people[seat].person for seat in one.came_with} <= guest.chose
                self.held["consent"] += 1

    def those_who_are_out_have_no_seat(self, table):
        """Whoever has finished keeps their place."""
        standing = table.view().standing
        racing = [one for one in table.present if not one.bot]
        if table.pack.couples:
            on_the_board = {seat for token in standing.racing for seat in token.seats}
            is_settled = all(prompt.kind == "throw" for prompt in table.match.state.prompts)
            racing = [one for one in racing if one.seat in on_the_board and is_settled]
        guests = {one.id: one for one in self.unruly.guests}
        out = [
            one.label
            for one in racing
            if guests[one.person].gone or (table.pack.couples and not guests[one.person].said_yes_in)
        ]
        assert not out

    def prompts_and_hands_are_their_owners(self, table):
        state = table.match.state
        prompts = {prompt.id: prompt for prompt in state.prompts}
        for guest in (one for one in self.unruly.guests if one.phone):
            heard, guest.phone.checked = guest.phone.heard, getattr(guest.phone, "checked", 0)
            for view in (one for one in heard[guest.phone.checked :] if "seat" in one):
                seat, ask = view["seat"], view.get("ask")
                assert view["name"] in guest.names, "a phone was shown somebody else's seat"
                if ask and ask["prompt"] in prompts and view is guest.phone.view and not view["paused"]:
                    self.held["prompts"] += 1
                    assert table.people[seat].person == guest.id
                    if ask["kind"] == "play":
                        self.held["hands"] += 1
                        assert sorted(card["id"] for card in view["hand"]) == sorted(state.hands[seat])
            guest.phone.checked = len(heard)

    def stars_are_what_the_games_gave(self):
        unruly = self.unruly
        expected = sum(map(Counter, self.paid.values()), Counter())
        assert unruly.party.stars == {one.names[-1]: expected[one.id] for one in unruly.guests}
        assert sorted(unruly.party.here) == sorted(one.names[-1] for one in unruly.guests if not one.gone)

    def couples_chose_each_other(self):
        for guest in self.unruly.guests:
            member = self.unruly.member(guest)
            assert {one.id for one in self.unruly.party.evening.roster.partners(member)} <= guest.chose
            if guest.said_yes_in != member.couple:  # A yes is for one partner only.
                guest.said_yes_in = 0
            assert member.opted_in == bool(guest.said_yes_in)

    def limits_are_their_owners(self, guest):
        table, member = self.unruly.table, self.unruly.member(guest)
        wanted = [Comfort(**limits[-1]) for limits in guest.limits.values()]
        in_force = [member.comforts]
        if self.unruly.is_playing and table.pack.couples and (seat := table.seat_of(member)) is not None:
            in_force.append(table.comforts(seat))
        for comforts in in_force:
            assert strictest([*comforts, *wanted]) == strictest(comforts), "a limit was loosened"
            self.held["limits"] += bool(wanted)
        own = [Comfort(**limit) for limit in guest.limits.get(guest.device, ())]
        for view in guest.phone.heard if guest.phone else ():
            if shown := view.get("comfort"):
                assert strictest([*own, Comfort(**shown)]) == strictest(own), (
                    "somebody else's limit was shown"
                )

    def on_disk(self, words):
        self.unruly.driver.flow.games.saves.writer.flush()
        files = [file for file in self.home.rglob("*") if file.is_file() and "content" not in file.parts]
        contents = {file.name: file.read_bytes() for file in files}
        return [(name, word) for word in words for name in contents if str(word).encode() in contents[name]]

    def check(self):
        unruly = self.unruly
        unruly.close_menus()
        unruly.party.pass_time(0.1)
        self.watch()
        self.stars_are_what_the_games_gave()
        self.couples_chose_each_other()
        for guest in unruly.guests:
            self.limits_are_their_owners(guest)
        if unruly.is_playing:
            self.those_who_are_out_have_no_seat(unruly.table)
        if unruly.forgotten and not unruly.disk_is_full:
            self.held["forgetting"] += 1
            assert not self.on_disk([word for one in unruly.forgotten for word in (*one.names, *one.limits)])


def do_anything(unruly, promises, steps):
    for deed in unruly.chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=steps):
        print(deed, end=" ")
        unruly.done[deed] += bool(getattr(unruly, deed)())
        promises.check()


def get_ready_for(game, unruly, promises):
    """Left to chance, there would seldom be two willing couples."""

    def do(deed, **arguments):
        deed(**arguments)
        promises.check()

    if not unruly.party.room:
        do(unruly.switch_phones)
    while len(unruly.guests) < 6:
        do(unruly.arrive)
    while sum(bool(one.phone) for one in unruly.guests if not one.gone) < 3 and unruly.scan_again():
        promises.check()
    for guest in unruly.guests[:6]:
        if guest.gone:
            do(unruly.come_or_go, guest=guest)
        if unruly.party.evening.sits_out(unruly.member(guest)):
            do(unruly.sit_out, guest=guest)
    if game == "coppie":
        for first in (0, 2, 4):
            do(unruly.pair, pair=unruly.guests[first : first + 2])
        for guest in (one for one in unruly.guests[:6] if not one.said_yes_in):
            if guest.token and not guest.phone:
                unruly.wake(guest)
            if unruly.chance.random() < 0.9:
                do(unruly.opt_in_or_out, guest=guest)


def spend_an_evening(unruly, promises, steps):
    for game in unruly.chance.sample(GAMES, len(GAMES)):
        for _ in range(8):  # The host may give it up.
            print(f"\n{game}:", end=" ")
            get_ready_for(game, unruly, promises)
            if unruly.start(game):
                do_anything(unruly, promises, steps)
                unruly.finish()
                promises.check()
                do_anything(unruly, promises, 2)
                unruly.finish()
                unruly.done[game] += bool(unruly.table)
                unruly.leave_the_ending()
            unruly.done["forget"] += bool(unruly.forget())
            promises.check()
            do_anything(unruly, promises, steps // 4)
            if unruly.done[game]:
                break


# The later ones bring rare meetings: a rename or a second leaver while a leaver waits for an answer, a seat
# handed back to somebody who has gone, and too few left for a couple.
SEEDS = (1, 2, *swept(range(3, 10)), 17, 81, 99, 101)


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_anybody_does_the_party_keeps_its_promises(gather, monkeypatch, home, seed):
    unruly = Unruly(gather, monkeypatch, seed)
    promises = Promises(unruly, home)
    spend_an_evening(unruly, promises, steps=12 if seed == 1 else 24)
    print("\n", unruly.done, promises.held)
    assert all(unruly.done[game] for game in GAMES)
    if seed == 1:
        assert all(promises.held[one] for one in ("consent", "limits", "prompts", "hands", "forgetting"))

    unruly.on_frame, with_a_finale = lambda: None, seed % 2
    unruly.end(with_a_finale)
    to_go = unruly.forgotten if with_a_finale else unruly.forgotten + unruly.guests
    names = [name for guest in to_go for name in guest.names]
    assert not promises.on_disk(["skip_kisses", "digest", "own_phone", *names])
    assert not [*home.glob("parties/*"), *home.glob("saves/*")]
