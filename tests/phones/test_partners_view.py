"""A phone follows Partners as the TV shows it, and never runs ahead."""

from collections import Counter

import pytest

from game.phones.views.partners import view as phone
from game.rules.host import SkipTurn
from game.rules.partners.board import SEATS, partner_of, team_of
from game.rules.partners.events import Dealt, Discarded, Exchanged, GiftChosen, Played, Won
from game.table.remote import GameOnScreen
from tests.phones.test_playing import begun
from tests.support.screen import words_on

pytestmark = pytest.mark.usefixtures("tireless")


def hand_in(view):
    return Counter(card["id"] for card in view["hand"])


# With seed 38, all four hands are discarded straight after an exchange.
@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", [1, 38])
def test_after_each_event_every_hand_is_as_that_event_left_it(party, seed):
    table = party(
        "play", "partners", "--players", "A,B,C,D", "--seed", str(seed), "--option", "bots=normal"
    ).table
    shown, played, hands, gifts, discarded = table.opening_standing, 0, [], {}, set()
    while True:
        for event in table.events[played:]:
            shown = event.after(shown)
            match event:
                case Dealt():
                    hands, discarded = [Counter(hand) for hand in table.match.state.hands], set()
                case GiftChosen():
                    gifts[event.seat] = table.match.log[-1].option
                    hands[event.seat] -= Counter([gifts[event.seat]])
                case Exchanged():
                    hands = [hands[seat] + Counter([gifts[partner_of(seat)]]) for seat in SEATS]
                    continue  # The TV names the first to play in the same frame.
                case Played():
                    hands[event.seat] -= Counter([event.move.card])
                case Discarded():
                    discarded.add(event.seat)
                case Won():
                    hands, discarded = [Counter()] * 4, set()
            views = [phone.view(GameOnScreen(table, shown), seat, "en", None) for seat in SEATS]
            assert list(map(hand_in, views)) == hands, event
            assert {seat for seat in SEATS if views[seat]["discarded"]} == discarded
            assert all(card["stuck"] for seat in discarded for card in views[seat]["hand"])
        played = len(table.events)
        if not (prompts := table.view().prompts):
            break
        is_skipped = prompts[0].kind == "play" and prompts[0].id % 23 == 0
        table.act(SkipTurn() if is_skipped else table.bot_answer(prompts[0]))
    first, second = (one.name for one in table.people if team_of(one.seat) == shown.winners)
    assert {view["headline"] for view in views} == {
        f"You and {first} win!",
        f"You and {second} win!",
        f"{first} and {second} win!",
    }


def test_a_phone_names_the_bot_that_plays_and_keeps_a_discarded_hand_on_show(party):
    one, (anna,) = begun(party, "partners", "Anna", "--bots", "3", "--seed", "1", "--speed", "fast")
    one.play_until(lambda: anna.view.get("discarded"))
    assert len(anna.view["hand"]) > anna.view["seats"][0]["cards"] == 0
    one.play_until(lambda: "🤖" in anna.view["headline"])
    (playing,) = (seat for seat in anna.view["seats"] if seat["active"])
    assert anna.view["headline"] == f"🤖 {playing['name']} is playing"
    assert [seat["role"] for seat in anna.view["seats"]] == ["you", None, "partner", None]


def test_a_hint_and_the_reasons_reach_only_the_phone_that_is_asked(party):
    one, phones = begun(party, "partners", "Anna,Bo,Cy,Dan", "--seed", "1", "--speed", "instant")
    for each in phones:
        assert one.asked(each)["hint"]["card"] in hand_in(each.view)
    while (turn := one.table.view().standing.turn) is None:
        (giver,) = one.table.view().prompts[0].seats
        one.asked(phones[giver])
        phones[giver].send(**phones[giver].answer_with(phones[giver].view["ask"]["hint"]["card"]))
        one.until(
            lambda giver=giver: (
                phones[giver].view["ask"] is None or one.table.view().standing.turn is not None
            )
        )
    one.until(lambda: (phones[turn].view["ask"] or {}).get("kind") == "play")
    one.pass_time(0.6)
    own = phones[turn].view
    assert own["ask"]["hint"]["text"] == "💡 Brings a piece out."
    assert own["ask"]["hint"]["move"] in (move["id"] for move in own["ask"]["moves"])
    assert "Cannot be played: no piece is out yet." in (card["text"] for card in own["hand"])
    others = [each.view for each in phones if each is not phones[turn] and not each.view["discarded"]]
    elsewhere = words_on(one.driver) + str(others)
    assert others and "💡" not in elsewhere and "Cannot be played" not in elsewhere
