"""Venner and Partners on screen: whole games, claimed seats, and what must not show."""

import pygame
import pytest

from game.arcade.input.buttons import KEYBOARD, Button
from game.rules.partners.events import Played
from game.scenes.partners.ending import PartnersEnding
from game.scenes.partners.peek import PeekOverlay
from game.scenes.race.endings.team import TeamEnding
from game.table.rematch import sheet_for_a_rematch
from tests.support import quick
from tests.support.card_table import rig, with_other_secrets
from tests.support.screen import hurry_to_a_press, play_to_the_end, play_until, words_on
from tools.driver import keyboard

FOUR = ("--players", "Anna,Bo,Cy,Dan", "--seed", "1", "--mute")
ENDINGS = {"venner": TeamEnding, "partners": PartnersEnding}


def start(driver):
    driver.choose("start", "next")
    return driver.await_turn()


def pixels(driver):
    return hash(pygame.image.tobytes(driver.picture(), "RGBX"))


def rigged(console, position, *hands):
    """A game on screen, at seat 0's turn."""
    driver = console("play", "partners", *FOUR)
    scene = driver.await_turn()
    standing = rig(scene.table, position, *hands).view().standing
    scene.show.standing = standing
    scene.show.places = {
        seat * 4 + n: at for seat in range(4) for n, at in enumerate(standing.position[seat])
    }
    scene.show.arrange()
    scene.on_top()
    return driver, driver.await_turn()


def pick_card(driver, scene, card):
    driver.device(Button.PEEK, True)
    driver.frame()
    while scene.peek.hand.card != card:
        driver.press(Button.RIGHT)
    shown = words_on(driver)
    driver.press(Button.CONFIRM)
    driver.device(Button.PEEK, False)
    driver.wait(0.5)
    return shown


@pytest.mark.parametrize("game", quick(1, list(ENDINGS), "the same in a further game"))
def test_a_whole_game_by_keys_alone(console, game):
    driver = console("play", game, *FOUR, "--speed", "fast")
    scene = driver.await_turn()
    while driver.showing(type(scene)) and driver.await_turn():
        if scene.director.drained:
            assert scene.show.standing == scene.table.view().standing
            shown = getattr(scene.show, "places", None)
            assert not shown or [sorted(list(shown.values())[n : n + 4]) for n in (0, 4, 8, 12)] == [
                list(places) for places in scene.show.standing.position
            ]
        driver.play_a_press()
    driver.top(ENDINGS[game])
    result, words = driver.flow.games.finished.result(), words_on(driver)
    best = result.get("knew", [{}])[0]
    assert (f"{best['friend']} knew {best['player']}" if best else " & ".join(result["winners"])) in words


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ENDINGS)
def test_a_whole_game_by_four_virtual_pads(with_pads, game):
    driver, pads = with_pads(game, "--speed", "instant")
    scene = start(driver)
    assert len(set(scene.table.devices.values())) == 4
    while driver.showing(type(scene)) and hurry_to_a_press(driver):
        driver.device = pads[scene.prompt.seats[0] if scene.prompt else 0]
        driver.play_a_press()
    driver.choose("again")
    assert len(set(driver.await_turn().table.devices.values())) == 4


def test_a_claimed_seat_answers_only_to_its_pad_until_the_host_takes_it_over(with_pads):
    driver, pads = with_pads("coppie")
    scene = start(driver)
    assert [scene.table.devices[seat] for seat in (0, 2)] == [scene.table.devices[seat] for seat in (1, 3)]
    for driver.device in (pads[1], keyboard):
        driver.press(Button.CONFIRM)
    assert scene.table.match.log == []
    assert "This is for Salt and Pepper" in words_on(driver)
    driver.press(Button.PAUSE)
    driver.choose("devices", "seat-0")
    driver.press(Button.BACK, Button.BACK)
    driver.await_turn()
    driver.press(Button.CONFIRM)
    assert len(scene.table.match.log) == 1
    assert sheet_for_a_rematch(scene.table)[0].entries[0].device == KEYBOARD.id


def test_a_pad_can_hold_several_seats(with_pads):
    driver, pads = with_pads("partners")
    driver.device = pads[0]
    driver.go_to("couple-2")
    driver.press(Button.PEEK)
    table = start(driver).table
    assert table.devices[0] == table.devices[2] != table.devices[1]


def test_with_a_pad_each_both_answer_blind_in_the_same_frame(with_pads):
    driver, pads = with_pads("venner", "--option", "open-questions=off")
    scene = start(driver)
    while scene.mode != "answering":
        driver.device = pads[scene.prompt.seats[0]]
        driver.play_a_press()
        driver.await_turn()
    assert "Answer in secret, both of you" in words_on(driver)
    for prompt in scene.prompts:
        pads[prompt.seats[0]](Button.RIGHT, True)
    driver.wait(0.05)
    assert len(scene.table.view().standing.guesses) == 1


def test_on_one_keyboard_a_held_direction_does_not_answer_for_the_friend(console):
    driver = console("play", "venner", *FOUR, "--option", "open-questions=off")
    scene = play_until(driver, lambda scene: scene.mode == "answering")
    assert "look away" in words_on(driver)
    keyboard(Button.LEFT, True)
    driver.wait(5)
    assert (len(scene.prompts), scene.table.view().standing.guesses) == (1, ())


@pytest.mark.exhaustive
def test_a_blind_answer_changes_no_pixel(console):
    films = []
    for direction in (Button.LEFT, Button.RIGHT):
        driver = console("play", "venner", *FOUR, "--resolution", "720p")
        play_until(driver, lambda scene: scene.mode == "answering")
        driver.press(direction)
        films.append([driver.wait(0.1) or pixels(driver) for _ in range(8)])
    assert films[0] == films[1]


def test_the_hands_and_the_deck_change_no_pixel_outside_a_peek(console):
    driver = console("play", "partners", *FOUR, "--resolution", "720p")
    scene, looked = driver.await_turn(), 0

    def same_with_other_secrets():
        """Lays the screen out afresh each time, so that nothing can come from a cache."""
        match, real, pictures = scene.table.match, scene.table.match.state, []
        while pixels(driver) != pixels(driver):  # The scenery's animation catches up over a few frames.
            pass
        for match.state in (with_other_secrets(real, but=None), real):
            driver.loop.stage.reset(*driver.loop.stage.scenes)
            pictures.append(pixels(driver))
        return pictures[0] == pictures[1]

    for turn in range(24):
        assert same_with_other_secrets()
        if turn % 8 == 1 and not scene.picker:
            for button in (Button.PAUSE, Button.HELP):
                driver.press(button)
                assert same_with_other_secrets()
                driver.press(Button.BACK)
            looked += 1
        driver.await_turn()
        driver.play_a_press()
        driver.wait(0.2)
        assert same_with_other_secrets()
        driver.await_turn()
    assert looked


@pytest.mark.exhaustive
@pytest.mark.parametrize("ending", [Button.PEEK, Button.PAUSE, Button.HELP])
def test_the_very_next_frame_after_a_peek_holds_no_trace_of_it(console, ending):
    def film(hand):
        driver, _ = rigged(console, "H,H,H,3/E/E/E", hand, "2", "2", "2")
        driver.draw_every_frame = True
        screen = driver.picture()
        keyboard(Button.PEEK, True)
        driver.wait(0.1)
        during = pygame.image.tobytes(screen, "RGB")
        keyboard(ending, ending is not Button.PEEK)
        driver.frame()
        return hash(during), hash(pygame.image.tobytes(screen, "RGB"))

    (one_during, one_after), (other_during, other_after) = film("heart 7"), film("swap 9")
    assert one_during != other_during
    assert one_after == other_after


def test_a_peek_is_one_press_with_no_wait_and_lies_in_a_new_order_each_time(console):
    driver, scene = rigged(console, "H,H,H,3/E/E/E", "heart 7 9 12", "2", "2", "2")
    orders = set()
    for _ in range(25):
        keyboard(Button.PEEK, True)
        driver.frame()
        orders.add(tuple(kind.id for kind in scene.peek.hand.kinds))
        keyboard(Button.PEEK, False)
        driver.frame()
        assert scene.peek is None
    assert len(orders) > 4


def test_an_unplayable_card_says_why_and_cannot_be_chosen(console):
    driver, scene = rigged(console, "H,H,H,12/H,H,H,S/E/E", "3 5", "2", "2", "2")
    assert "a blockade is in the way" in pick_card(driver, scene, "3")
    assert scene.picker is None


def test_a_move_shows_who_would_go_home_and_can_be_backed_out_of(console):
    driver, scene = rigged(console, "H,H,4,20/H,H,10,10/H,H,H,26/E", "6 heart", "2", "2", "2")
    pick_card(driver, scene, "6")
    previews = [driver.press(Button.RIGHT) or words_on(driver) for _ in range(2)]
    assert any("Anna lands on a safe pair, and goes home!" in words for words in previews)
    assert any("Anna sends partner Cy home!" in words for words in previews)
    driver.press(Button.BACK)
    assert (scene.picker, scene.table.match.log) == (None, [])


def test_a_seven_is_built_part_by_part_from_what_can_be_completed(console):
    driver, scene = rigged(console, "H,H,11,54/H,H,H,S/E/E", "7", "2", "2", "2")
    pick_card(driver, scene, "7")
    assert sorted((hop.origin, hop.steps) for ways in scene.picker.parts for hop in ways) == [
        (11, 2),
        (54, 5),
    ]
    first = scene.picker.part
    driver.press(Button.CONFIRM)
    assert f"{7 - first.steps} steps left" in words_on(driver)
    driver.press(Button.BACK)
    assert (scene.picker.chosen, scene.picker.part) == ([], first)
    for _ in range(2):
        driver.wait(0.5)
        driver.press(Button.CONFIRM)
    played = next(event for event in scene.table.events if isinstance(event, Played))
    assert (played.move.hops[0], played.move.result[0][2:]) == (first, (13, 59))


def test_a_swap_is_two_choices(console):
    driver, scene = rigged(console, "H,H,H,3/H,H,H,20/H,H,H,40/E", "swap", "2", "2", "2")
    pick_card(driver, scene, "swap")
    driver.press(Button.RIGHT)
    first = scene.picker.part.origin
    driver.press(Button.CONFIRM, Button.RIGHT)
    second = scene.picker.part.origin
    driver.press(Button.CONFIRM)
    played = next(event for event in scene.table.events if isinstance(event, Played))
    assert [hop.origin for hop in played.move.hops] == [first, second]


def test_a_forced_discard_is_one_line_and_needs_no_press(console):
    driver, scene = rigged(console, "E/H,H,H,G4/E/E", "heart", "9 10", "heart", "2")
    pick_card(driver, scene, "heart")
    driver.press(Button.CONFIRM)
    driver.until(lambda: scene.show.news.key == "deal.discarded")
    assert "Bo cannot play, and discards the hand." in words_on(driver)
    driver.until(lambda: scene.asking, seconds=1.5)


def test_steady_tapping_opens_nobody_elses_hand(console):
    driver = console("play", "partners", *FOUR)
    scene = driver.await_turn()
    for _ in range(8):
        driver.press(Button.CONFIRM)
        driver.wait(0.5)
    assert (len(scene.table.match.log), scene.peek) == (1, None)


def test_a_hand_that_is_left_open_closes_by_itself(console):
    driver = console("play", "partners", *FOUR)
    scene = driver.await_turn()
    driver.press(Button.CONFIRM)
    assert "Hide" in words_on(driver)
    driver.wait(16)
    assert scene.peek is None


def test_in_the_exchange_another_pad_must_put_its_name_up_before_it_sees_its_hand(with_pads):
    driver, pads = with_pads("partners")
    scene, driver.device = start(driver), pads[1]
    driver.device(Button.PEEK, True)
    driver.wait(1)
    assert scene.peek is None
    assert "Everyone but Frog, look away!" in words_on(driver)


def test_peek_on_a_pad_with_a_seat_never_opens_an_unclaimed_hand(with_pads):
    driver, pads = with_pads("partners")
    scene = start(driver)
    driver.device = pads[0]
    driver.play_a_press()
    scene.table.claim([1], None)
    driver.await_turn()
    driver.press(Button.PEEK)
    assert "Everyone but Fox, look away!" in words_on(driver)
    driver.top(PeekOverlay)


def test_with_a_mouse_a_click_on_a_piece_picks_it_and_one_on_a_square_moves_it(console):
    driver, scene = rigged(console, "H,H,4,6/E/E/E", "7", "2", "2", "2")
    pick_card(driver, scene, "7")

    def click(square, above):
        x, y, *_ = scene.show.board.spot(0, square)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, y - above)))
        driver.wait(0.5)
        return [(hop.origin, hop.steps) for hop in scene.picker.chosen]

    assert (click(4, 36), click(6, 36), scene.picker.part.origin) == ([], [], 6)
    assert click(9, 0) == [(6, 3)]


def test_anybody_can_peek_between_turns(with_pads):
    driver, pads = with_pads("partners")
    scene = start(driver)
    for driver.device in pads:
        driver.play_a_press()
        driver.await_turn()
    waiting = (scene.prompt.seats[0] + 1) % 4
    driver.device = pads[waiting]
    driver.press(Button.PEEK)
    driver.top(PeekOverlay)
    hidden = pixels(driver)
    driver.device(Button.PEEK, True)
    driver.frame()
    assert pixels(driver) != hidden


@pytest.mark.parametrize(
    "arguments", [("--players", "Anna", "--bots", "3"), (*FOUR, "--option", "hands=open")]
)
def test_one_person_against_bots_and_open_hands_need_no_peeks(console, arguments):
    driver = console("play", "partners", *arguments)
    assert driver.await_turn().peek.hand.kinds
    assert "look away" not in words_on(driver)


def test_the_lobby_puts_bots_in_any_seats_and_leaves_two_people_as_partners(console):
    driver = console("play", "partners")
    driver.choose("add_bots", "add_bots")
    assert "Fox & Octopus against Zig & Bit" in words_on(driver)
    driver.choose("couple-0", "bot", "done")
    assert [person.bot for person in start(driver).table.people] == [True, True, False, True]


@pytest.mark.exhaustive
def test_a_strong_bot_thinks_elsewhere_and_chooses_as_it_would_here(console):
    driver = console(
        "play", "partners", "--bots", "4", "--option", "bots=strong", "--seed", "2", "--speed", "instant"
    )
    table = driver.loop.stage.top.table
    for _ in range(12):
        prompt = table.view().prompts[0]
        expected = table.bot_answer(prompt)
        assert table.think(prompt).result(timeout=60) == expected
        done = len(table.match.log)
        driver.until(lambda done=done: len(table.match.log) > done, seconds=36000)
        assert table.match.log[done] == expected


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ENDINGS)
def test_bots_play_each_game_to_its_end_and_the_console_closes(console, game):
    driver = console("play", game, "--bots", "4", "--seed", "1", "--speed", "instant", "--exit-at-end")
    play_to_the_end(driver)
    driver.until(lambda: not driver.loop.running)
    assert driver.flow.games.finished.result()
