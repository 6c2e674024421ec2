"""Phones at each game, beside the keyboard."""

import json
import re

import pytest

from game.arcade.input.buttons import Button
from game.engine.protocol import Answer
from game.rules.partners.board import partner_of
from game.rules.race.swaps import Swapped
from game.rules.race.turns import Thrown
from game.scenes.front.lobby import LobbyScreen
from game.scenes.partners.hand import HandView
from game.scenes.phones.overlay import PhonesOverlay
from game.scenes.play.scene import TableScene
from tests.support.screen import words_on
from tools.own_packs import stock_the_shelf

pytestmark = pytest.mark.usefixtures("tireless")
QUICK = ("--seed", "1", "--speed", "instant")


def begun(party, game, players, *arguments, on_phones=None):
    """The invitation has been answered by so many of the players, in order."""
    one = party("play", game, "--players", players, *arguments)
    phones = [one.seat(name) for name in re.split("[,+]", players)[:on_phones]]
    one.driver.wait(0.1)
    if one.driver.showing(PhonesOverlay):
        one.driver.choose("done")
    return one, phones


def test_in_the_lobby_a_guest_types_a_name_and_takes_a_seat(party):
    one = party("play", "oca")
    assert f"127.0.0.1:{one.room.port}\nCode {one.room.code}" in words_on(one.driver)
    anna, bo, carla = one.seat("  Anna "), one.seat("Bo", "new", "da"), one.join("Carla")
    assert "📱 Anna" in words_on(one.driver)
    assert bo.view["headline"].startswith("Du har en plads")
    assert [place["id"] for place in carla.view["places"]] == ["frog-0", "new"]
    assert one.refusal(carla, type="sit", place="fox-0") == "taken"
    one.driver.choose("start")
    one.driver.wait(1)
    one.driver.press(Button.CONFIRM)
    assert [person.name for person in one.table.people] == ["Anna", "Frog", "Bo"]
    assert one.asked(anna)["options"][0]["text"] == "Throw"


def test_in_the_next_lobby_a_guest_has_the_same_seat_without_a_tap(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo")
    one.driver.flow.games.open_shelf()
    one.until(lambda: anna.view["screen"] == "waiting")
    one.driver.press(Button.CONFIRM)
    one.driver.top(LobbyScreen)
    assert one.until(lambda: anna.view.get("piece")) == "fox"


@pytest.mark.parametrize(
    ("game", "players"), [("oca", "A,B,C"), ("garden party", "A,B,C"), ("venner", "A,B,C")]
)
def test_a_whole_race_with_two_phones_and_the_keyboard(party, home, game, players):
    stock_the_shelf(home, "en")
    one, phones = begun(party, game, players, *QUICK, on_phones=2)
    one.play_until()
    result = one.table.result()
    if "ranking" in result:
        order = [token["holder"] for token in result["ranking"]]
        places = [order.index(name) + 1 for name in "AB"]
        wanted = ["You win!" if place == 1 else f"You came number {place} of 3" for place in places]
        news = f"{order[0]} wins!"
    else:
        wanted = ["You win!" if result["won"] else "Not this time!"] * 2
        news = one.table.pack.catalog("en").say(one.table.pack.endings[one.table.view().standing.ending][1])
    one.until(lambda: [phone.view["headline"] for phone in phones] == wanted)
    assert [phone.view["news"] for phone in phones] == [news] * 2
    assert {action.seat for action in one.table.match.log if isinstance(action, Answer)} == {0, 1, 2}


@pytest.mark.exhaustive
def test_each_of_a_couple_keeps_their_phone_through_a_swap(party):
    one, phones = begun(party, "coppie", "A+B,C+D,E+F", *QUICK)
    one.play_until(lambda: any(isinstance(event, Swapped) for event in one.table.events))
    swap = next(event for event in one.table.events if isinstance(event, Swapped))
    moved, standing = phones[swap.outgoing], one.table.view().standing
    one.until(lambda: moved.view["piece"] == standing.token(swap.other).piece)
    assert moved.view["seat"] == swap.outgoing
    one.play_until(lambda: (moved.view["ask"] or {}).get("kind") == "throw")
    assert one.table.view().standing.turn == swap.other


def test_a_tap_changes_the_tv_in_the_frame_after_it_arrives(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo")
    one.asked(anna)
    anna.send(**anna.plain_move())
    one.without_a_frame(lambda: any(isinstance(event, Thrown) for event in one.table.events))
    one.driver.frame()
    assert "On the phone" not in words_on(one.driver)
    assert one.driver.top(TableScene).mode == "watching"


def test_the_keyboard_cannot_answer_for_a_phone(party):
    one, _ = begun(party, "oca", "Anna,Bo", on_phones=1)
    one.driver.await_turn()
    one.driver.press(Button.CONFIRM)
    assert one.table.match.log == []
    assert "This is for Anna, on another controller" in words_on(one.driver)


def at_an_open_question(one):
    def writing():
        return [phone for phone in one.phones if (phone.view["ask"] or {}).get("kind") == "write"]

    one.play_until(writing)
    one.driver.wait(0.2)
    one.until(lambda: len(writing()) == len(one.driver.top(TableScene).show.panel.writing))
    return writing()


def test_typed_answers_are_secret_until_the_tv_reveals_them_together(party):
    one, _ = begun(party, "venner", "Anna,Bo", *QUICK)
    first, second = at_an_open_question(one)
    first.send(**first.answer_with(text="<b>{player}</b> %s"))
    one.until(lambda: not first.view["ask"])
    assert "{player}" not in words_on(one.driver)
    assert one.refusal(second, **second.answer_with(text="x" * 61)) == "too_long"
    second.send(**second.answer_with(text="Pizza"))
    one.without_a_frame(lambda: not second.view["ask"] or second.view["ask"]["kind"] != "write")
    assert "Pizza" not in words_on(one.driver)
    one.driver.wait(3)
    assert {"<b>{player}</b> %s", "Pizza"} <= set(words_on(one.driver).splitlines())
    assert "Pizza" not in json.dumps(first.heard)
    judge = one.until(
        lambda: next((phone for phone in one.phones if (phone.view["ask"] or {}).get("options")), None)
    )
    assert [option["id"] for option in judge.view["ask"]["options"]] == ["agree", "differ"]


@pytest.mark.exhaustive
def test_a_typed_answer_outlasts_a_restart_and_can_be_undone(party):
    one, _ = begun(party, "venner", "Anna,Bo", *QUICK)
    first, second = at_an_open_question(one)
    first.send(**first.answer_with(text="Pizza"))
    one.until(lambda: not first.view["ask"])
    one = party("resume", "--speed", "instant")
    first, second = one.bring_back(first.token), one.bring_back(second.token)
    one.asked(second, "write")
    second.send(**second.answer_with(text="Pasta"))
    one.until(lambda: len(one.table.view().prompts) == 1)
    one.pass_time(3)
    assert {"Pizza", "Pasta"} <= set(words_on(one.driver).splitlines())
    one.driver.press(Button.PAUSE)
    one.driver.choose("undo", "yes")
    one.asked(second, "write")
    assert not first.view["ask"] and not {"Pizza", "Pasta"} & set(words_on(one.driver).splitlines())


@pytest.mark.exhaustive
def test_one_types_and_the_other_says_it_aloud(party):
    one, (anna,) = begun(party, "venner", "Anna,Bo", *QUICK, on_phones=1)
    at_an_open_question(one)
    assert "Say yours aloud on three" in words_on(one.driver)
    anna.send(**anna.answer_with(text="Pizza"))
    one.play_until(lambda: one.driver.top(TableScene).show.panel.counted)
    assert "Pizza" in words_on(one.driver)


@pytest.mark.parametrize(
    ("players", "more"),
    [("Anna", ("--bots", "3")), ("Anna,Bo,C,D", ()), ("Anna,Bo,C,D", ("--option", "hands=open"))],
)
def test_a_hand_on_a_phone_stays_off_the_tv(party, monkeypatch, players, more):
    drawn, build = set(), HandView.__init__
    monkeypatch.setattr(
        HandView, "__init__", lambda self, view, **how: drawn.add(view.hand.seat) or build(self, view, **how)
    )
    one, (anna,) = begun(party, "partners", players, *QUICK, *more, on_phones=1)

    def two_rounds_played():
        drawn.update(seat for seat, _ in one.driver.top(TableScene)._open_hands)
        return one.table.view().standing.round > 2

    one.play_until(two_rounds_played)
    assert drawn == (set() if players == "Anna" else {1, 2, 3})
    one.asked(anna)
    one.driver.press(Button.PEEK, Button.CONFIRM)
    assert 0 not in drawn


def test_a_phone_that_gives_its_card_does_not_close_another_players_peek(party):
    one, (anna,) = begun(party, "partners", "Anna,Bo,C,D", "--seed", "1", on_phones=1)
    scene = one.driver.await_turn()
    one.driver.press(Button.CONFIRM)
    one.asked(anna, "give")
    anna.send(**anna.plain_move())
    one.until(lambda: scene.show.standing.cards_held[0] == 3)
    assert scene.peek.seat == 1


def test_when_the_host_takes_the_seat_over_the_ordinary_peek_applies(party):
    one, (anna, *_) = begun(party, "partners", "Anna,Bo,C,D", "--seed", "1")
    scene = one.driver.await_turn()
    one.driver.press(Button.PAUSE)
    one.driver.choose("devices", "seat-0")
    one.driver.press(Button.BACK, Button.BACK)
    one.until(lambda: anna.view["screen"] == "seats")
    assert "Everyone but Anna, look away!" in words_on(one.driver)
    assert scene.peek is None
    assert one.refusal(anna, type="sit", place="0") == "taken"


@pytest.mark.exhaustive
def test_a_seat_is_sent_nothing_that_it_may_not_see(party):
    """The whole recording of a game, each message against the secrets as they stood."""
    one, (anna, *_) = begun(party, "partners", "Anna,Bo,C,D", "--seed", "987654321", "--speed", "instant")
    table, states = one.table, [one.table.match.state]
    noted = table.on_action
    table.on_action = lambda *action: (states.append(table.match.state), noted(*action))
    one.play_until()
    own_hands = {(state.standing.round, tuple(sorted(state.hands[0]))) for state in states}
    views = [message for message in anna.heard if message.get("screen") == "partners"]
    assert len(views) > 100
    assert str(states[0].seed) not in json.dumps(anna.heard)
    public = {
        "type",
        "title",
        "name",
        "piece",
        "game",
        "seat",
        "news",
        "reading",
        "paused",
        "seconds",
        "comfort",
        "screen",
        "headline",
        "seats",
        "position",
        "along",
    }
    reached = 0
    for view in views:
        assert set(view) == public | {"hand", "discarded", "ask"}
        hand = tuple(sorted(card["id"] for card in view["hand"]))
        # Each hand is one that this seat had, and they come in the order in which it had them.
        reached = next(n for n in range(reached, len(states)) if not hand or states[n].hands[0] == hand)
        gifts = [card["id"] for card in view["hand"] if card["gift"]]
        assert gifts in ([], [states[reached].gifts[partner_of(0)]])
        assert set(view["ask"] or ()) <= {"prompt", "kind", "moves", "hops", "hint"}
        if hint := (view["ask"] or {}).get("hint"):
            assert hint["card"] in hand
        assert {move["card"] for move in (view["ask"] or {}).get("moves", ())} <= set(hand)
    assert len(own_hands) > 30


@pytest.mark.exhaustive
def test_what_a_seat_is_sent_does_not_depend_on_the_others_secrets(party):
    def recording(game, players, meddle):
        one, (anna, bo, *_) = begun(party, game, players, *QUICK)
        meddle(one, anna, bo)
        one.driver.wait(1)
        settled = one.reply(anna, lambda: anna.send("speak", language="da"), "view")
        return {**settled, "game": None}

    def giving(card):
        def meddle(one, anna, bo):
            partner = one.phones[2]
            one.asked(partner, "give")
            cards = list(dict.fromkeys(card["id"] for card in partner.view["hand"]))
            one.reply(partner, lambda: partner.send(**partner.answer_with(cards[card])), "view")

        return meddle

    def answering(option):
        def meddle(one, anna, bo):
            one.play_until(
                lambda: any((phone.view["ask"] or {}).get("kind") == "answer" for phone in one.phones)
            )
            ask = one.asked(bo, "answer")
            one.reply(bo, lambda: bo.send(**bo.answer_with(ask["options"][option]["id"])), "view")

        return meddle

    assert recording("partners", "A,B,C,D", giving(0)) == recording("partners", "A,B,C,D", giving(1))
    blind = recording("venner", "A,B", answering(0))
    assert blind == recording("venner", "A,B", answering(1))
    assert blind["ask"]["kind"] == "answer"


def test_once_phones_are_off_a_name_brings_no_phone_into_the_lobby(party, oca):
    one, _ = begun(party, "coppie", "Anna+Bo,Cy+Di", on_phones=1)
    one.driver.flow.games.open_lobby(oca)
    one.driver.flow.console.phone_switch.turn_off()
    one.driver.choose("couple-0")
    one.driver.type("Anna")
    one.driver.choose("done", "done", "start", "next")
    assert (one.table.people[0].name, one.table.devices) == ("Anna", {})
