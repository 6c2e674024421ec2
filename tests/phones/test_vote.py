"""The `vote` effect: in the rules, through the API, on the TV and on phones."""

import pytest

import game
from game.arcade.input.buttons import Button
from game.engine.protocol import TimeUp
from game.packs.loader import load_pack
from game.rules.host import SkipTurn
from game.rules.race.effects.vote import Voted
from game.rules.race.host import Leave
from tests.phones.test_playing import begun
from tests.support.packs import Playing, keys_of, problems_of, write_game
from tests.support.screen import words_on

QUICK = ("--seed", "1", "--speed", "instant", "--mute")


def pack_with(folder, effects, more=""):
    """Every first throw leads to them."""
    squares = ", ".join(f"{n}: ballot" for n in range(1, 7))
    return write_game(folder, f"squares: {{ballot: {{do: {effects}}}}}\nat: {{{squares}}}\n{more}")


def at_a_vote(folder, effects, more="", players=3):
    return Playing(load_pack(pack_with(folder, effects, more)), players).throw(1)


def vote(race, *tokens):
    for token in tokens:
        race.answer(f"token-{token}")
    return race


def test_the_effects_that_follow_fall_on_the_most_chosen_and_play_goes_on_in_order(tmp_path):
    race = vote(at_a_vote(tmp_path, "[move: 1, vote, move: 10, skip]"), 2, 0, 2)
    assert race.happened(Voted) == [Voted(2, ((2, 2), (0, 1)))]
    assert (race.squares, race.standing.token(2).skips) == ([2, 0, 10], 1)
    assert (race.prompt.kind, race.prompt.seats) == ("throw", (1,))


def test_with_then_the_rest_of_the_list_is_the_throwers(tmp_path):
    race = vote(at_a_vote(tmp_path, "[vote: {then: [move: 10]}, move: 7]"), 1, 1, 1)
    assert race.squares == [8, 10, 0]


def test_the_chosen_one_takes_their_extra_throw_and_still_has_their_own_turn(tmp_path):
    race = vote(at_a_vote(tmp_path, "[vote, move: 7, throw_again]"), 2, 2, 2)
    assert race.prompt.seats == (2,)
    assert (race.throw(2).squares, race.prompt.seats) == ([1, 0, 9], (1,))


def test_a_tie_goes_by_lot_whoever_was_first(tmp_path):
    pack, chosen = load_pack(pack_with(tmp_path, "[vote]")), set()
    for pips in range(1, 7):
        (one,), (other,) = (
            vote(Playing(pack).throw(pips), *order).happened(Voted) for order in ((0, 1), (1, 0))
        )
        assert one == other
        chosen.add(one.token)
    assert chosen == {0, 1}


def test_nobody_is_shown_a_vote_before_the_count(tmp_path):
    one, other = (vote(at_a_vote(tmp_path, "[vote]"), token) for token in (0, 2))
    assert one.events == other.events
    assert all(one.match.view(seat) == other.match.view(seat) for seat in (None, 1, 2))


@pytest.mark.parametrize(("votes", "squares"), [((), [1, 0, 0]), ((1,), [1, 10, 0])])
def test_when_time_is_up_the_votes_so_far_are_counted(tmp_path, votes, squares):
    race = vote(at_a_vote(tmp_path, "[vote, move: 10]"), *votes)
    race.match.act(TimeUp(race.prompt.id))
    assert race.squares == squares


def test_the_chosen_one_can_win_before_the_thrower(tmp_path):
    race = vote(at_a_vote(tmp_path, "[vote: {then: [move: 30]}, move: 30]"), 1, 1, 1)
    assert (race.match.outcome.winners.side, race.squares) == (1, [1, 20, 0])


@pytest.mark.parametrize(("command", "next_up"), [(SkipTurn(), 1), (Leave((0, 1)), 1), (Leave((4, 5)), 1)])
def test_the_host_can_step_in_while_the_chosen_couple_has_a_card(tmp_path, command, next_up):
    more = "players: {couples: yes}\ndecks: {tasks: [Sing]}"
    race = vote(at_a_vote(tmp_path, "[vote: {then: [draw: tasks]}, draw: tasks]", more), *[2] * 6)
    assert race.prompt.seats == (4, 5)
    race.match.act(command)
    if command == Leave((0, 1)):
        race.answer("done")
    assert (race.prompt.kind, race.standing.turn) == ("throw", next_up)


@pytest.mark.parametrize(
    ("effects", "asked"),
    [
        ("[vote]", "Who will it be?"),
        ("[vote: 'Who is like {player}?']", "Who is like Anna?"),
        ("[vote: {da: Hvem, en: Who}]", "Who"),
        ("[vote: no, vote: Yes]", "Who will it be?"),
        ("[draw: room]", "Who snores?"),
    ],
)
def test_a_program_votes_seat_by_seat_and_bots_by_themselves(tmp_path, effects, asked):
    folder = pack_with(tmp_path, effects, "decks: {room: [{text: 'Who snores?', do: [vote, skip]}]}")
    match = game.load_game(folder).start(["Anna", "Bo"], bots=1, seed=1)
    match.answer(match.prompts[0], "throw")
    assert [(one.kind, one.seats, one.text) for one in match.prompts] == [
        ("vote", (n,), asked) for n in (0, 1)
    ]
    for prompt in match.prompts:
        match.answer(prompt, "token-1")
    (counted,) = (event.data for event in match.events if event.kind == "voted")
    assert (counted["token"], sum(count for _, count in counted["votes"])) == (1, 3)
    assert game.load_game(folder).start(bots=6, seed=1).result


def test_mistakes_in_a_vote_are_named(tmp_path):
    assert keys_of(problems_of(pack_with(tmp_path / "a", "[vote: 'Who is {playr}?']"))) == ["placeholder"]
    assert keys_of(problems_of(pack_with(tmp_path / "b", "[vote, jump: 99]"))) == ["no_square"]
    assert problems_of(pack_with(tmp_path / "c", "[Vote, skip]")) == ()
    too_long = f"[vote: {{then: [vote: {'Who snores the most ' * 20}]}}]"
    assert keys_of(problems_of(pack_with(tmp_path / "d", too_long))) == ["no_fit"]


def test_pads_vote_in_the_same_frame_each_with_a_cursor(tmp_path, with_pads):
    driver, pads = with_pads(str(pack_with(tmp_path, "[vote, move: 10]")))
    driver.choose("start", "next")
    driver.device = pads[0]
    race = driver.await_turn()
    driver.press(Button.CONFIRM)
    driver.until(lambda: race.prompt and race.prompt.kind == "vote")
    driver.await_turn()
    for driver.device in pads[:3]:
        driver.press(Button.RIGHT, Button.RIGHT)
    for down in (True, False):
        for pad in pads:
            pad(Button.CONFIRM, down)
        driver.frame()
    assert [event for event in race.table.events if isinstance(event, Voted)] == [Voted(2, ((2, 3), (0, 1)))]


def test_a_phone_votes_while_two_take_turns_at_the_keyboard(tmp_path, party):
    folder = str(pack_with(tmp_path, "[vote: 'Who snores?', move: 10]"))
    one, (anna,) = begun(party, folder, "Anna,Bo,Cy", *QUICK, on_phones=1)
    one.asked(anna, "throw")
    anna.send(**anna.answer_with("throw"))
    card = one.asked(anna, "vote")["card"]
    assert (card["text"], card["notes"]) == ("Who snores?", ["For the most chosen: Forward 10 squares"])
    one.driver.await_turn()
    one.driver.go_to("token-2")
    anna.send(**anna.answer_with("token-2"))
    one.until(lambda: not anna.view["ask"])
    assert "Your choice, Bo" in words_on(one.driver)
    one.driver.press(Button.CONFIRM, Button.CONFIRM)  # The second is too soon to be Cy's.
    assert "Your choice, Cy" in words_on(one.driver) and one.driver.menu.focus.id == "token-0"
    one.driver.choose("token-1")
    one.until(lambda: anna.view["news"] != "" and one.table.view().standing.token(2).square == 10)
    assert Voted(2, ((2, 2), (1, 1))) in one.table.events


def test_a_pads_second_tap_does_not_vote_for_somebody_who_has_no_pad(tmp_path, with_pads):
    driver, pads = with_pads(str(pack_with(tmp_path, "[vote, move: 10]")), *QUICK)
    driver.choose("add", "start", "next")
    driver.device = pads[0]
    race = driver.await_turn()
    driver.press(Button.CONFIRM)
    driver.until(lambda: race.prompt and race.prompt.kind == "vote")
    driver.await_turn()
    driver.press(Button.CONFIRM, Button.CONFIRM)
    assert race.prompt.seats == (1, 2, 3, 4)
    driver.wait(0.5)
    driver.press(Button.CONFIRM)
    assert race.prompt.seats == (1, 2, 3)


def test_the_votes_so_far_outlast_a_change_of_name(tmp_path):
    race = vote(at_a_vote(tmp_path, "[vote]"), 2, 2)
    race.table.rename(2, "Zoe", None)
    assert race.prompt.seats == (2,)


def test_a_phone_that_joins_during_a_vote_leaves_the_others_time_to_take_turns(tmp_path, party):
    one, _ = begun(party, str(pack_with(tmp_path, "[vote]")), "Anna,Bo,Cy,Di", *QUICK, on_phones=0)
    race = one.driver.await_turn()
    one.driver.press(Button.CONFIRM)
    one.until(lambda: race.prompt and race.prompt.kind == "vote")
    one.asked(one.seat("Anna"), "vote")
    assert one.until(lambda: race.countdown).seconds == 60
