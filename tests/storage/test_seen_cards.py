"""Cards that the room has seen wait their turn, through the real console."""

import json
import shutil

import pytest

from game.arcade.input.buttons import Button
from game.rules.host import SkipTurn
from game.rules.people import Comfort
from game.scenes.play.scene import TableScene
from game.storage import seen_cards
from tests.storage.playing import QUICK, TABLES, full_disk
from tests.support.packs import board, write_game
from tests.support.screen import hurry_to_a_press, play_to_the_end, words_on

_KINDS = {
    "tasks": ("draw: cards", '{{text: {{en: "Task {0}", it: "Prova {0}"}}}}'),
    "surprises": ("draw: cards", '{{text: "Surprise {0}", do: [skip]}}'),
    "quiz": ("quiz: cards", '{{text: Which is right, answer: "Yes {0}", wrong: ["No {0}"]}}'),
    "spoken": ("quiz: cards", '{{text: "Question {0}", answer: It is}}'),
    "friends": ("agree: cards", '{{questions: [{{text: Which, options: ["A {0}", "B {0}"]}}]}}'),
    "letters": ("declare: cards", '"Letter {0}"'),
}


@pytest.fixture
def pack(tmp_path):
    """Every square draws from one deck, and the board is too long to finish."""

    def write(kind="tasks", numbers=range(6)):
        effect, card = _KINDS[kind]
        players = "{couples: yes}\nmeeting: swap" if kind == "letters" else "{max: 4}"
        cards = ", ".join(map(card.format, numbers))
        game = f"players: {players}\ndecks: {{cards: [{cards}]}}\nsquares: {{plain: {{do: [{effect}]}}}}"
        return str(write_game(tmp_path / kind, game, {"board.tmx": board(range(100))}))

    return write


def start(console, folder, *flags):
    players = "Anna+Bo,Cy+Di" if folder.endswith("letters") else "Anna,Bo"
    return console("play", folder, "--players", players, *QUICK, *flags)


def cards_up(scene):
    """In English, whatever is on screen: the words by which the cards that are up differ."""
    table, prompt = scene.table, scene.prompt
    if prompt is None:
        shown = table.events[scene.director.events_shown - 1]
        texts = [shown.card.text] if hasattr(shown, "card") else []
    elif prompt.kind == "pick":
        texts = [option.text for option in prompt.options[:2]]
    elif prompt.kind == "quiz":
        texts = [min(prompt.subject.choices or [prompt.subject.text], key=lambda one: one.key)]
    elif prompt.kind == "answer" and len(table.view().prompts) == 2:
        texts = [prompt.options[0].text]
    else:
        texts = [prompt.subject.text] if prompt.kind == "card" else []
    return [table.pack.catalog("en").say(one) for one in texts]


def play_to(driver, count):
    """The numbers of the next cards. The last of them is left on screen."""
    numbers = []
    while hurry_to_a_press(driver):
        numbers += [int(words.split()[-1]) for words in cards_up(driver.top(TableScene))]
        if len(numbers) >= count:
            return numbers
        driver.play_a_press()
    raise AssertionError("the game ended first")


def stored(driver, folder):
    driver.flow.games.saves.writer.flush()
    return seen_cards.read(folder / "seen.json")


@pytest.mark.exhaustive
@pytest.mark.parametrize("kind", _KINDS)
def test_unseen_cards_come_first_and_then_those_of_longest_ago(console, pack, kind):
    folder = pack(kind, range(12))
    games = [set(play_to(start(console, folder), 4)) for _ in range(5)]
    assert games[0] | games[1] | games[2] == set(range(12))
    assert games[3:] == games[:2]


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ["venner", "coppie"])
def test_three_games_in_a_row_repeat_no_card_while_its_deck_has_others(console, game):
    driver, drawn = console("play", game, *TABLES[game], *QUICK), {}
    for _ in range(3):
        table = driver.top(TableScene).table
        play_to_the_end(driver)
        for pile in table.match.state.piles:
            drawn.setdefault(pile.deck, []).append(pile)
        driver.flow.games.exits().restart()
    for deck, piles in drawn.items():
        friendly = [card for card in table.pack.deck_cards[deck].cards if card.level == "friendly"]
        # The last few declarations may all have one symbol, and are then paired with seen ones.
        if sum(pile.draws for pile in piles) <= len(friendly) - 4:
            cards = [card for pile in piles for card in pile.used]
            assert len(set(cards)) == sum(pile.draws for pile in piles)
    assert len(driver.flow.console.seen.begin_game()) > 10


def test_a_card_is_known_in_another_language_and_in_a_deck_that_has_changed(console, pack):
    first = play_to(start(console, pack(), "--lang", "it"), 4)
    second = play_to(start(console, pack(numbers=range(8, -1, -1))), 5)
    assert sorted(first + second) == list(range(9))


@pytest.mark.parametrize("flags", [("--players", "Anna,Bo", "--seed", "3"), ("--bots", "2")])
def test_a_seed_and_bots_leave_the_file_alone_also_after_a_resume(console, pack, home, flags):
    home.mkdir()
    (home / "seen.json").write_text("spoilt")
    for arguments in (("play", pack(), *flags), ("resume",)):
        driver = console(*arguments, *QUICK)
        table = driver.top(TableScene).table
        wanted = table.match.state.piles[0].draws + 2
        while table.match.state.piles[0].draws < wanted:
            driver.frame() if "--bots" in flags else hurry_to_a_press(driver) and driver.play_a_press()
    console("--mute")
    assert [file.read_text() for file in home.glob("seen.json*")] == ["spoilt"]


def test_a_seed_deals_the_same_whatever_has_been_seen(console, pack):
    before = play_to(start(console, pack(), "--seed", "3"), 6)
    play_to(start(console, pack()), 3)
    assert play_to(start(console, pack(), "--seed", "3"), 6) == before


def test_undo_and_resume_deal_the_same_card_and_go_on_remembering(console, pack, home):
    first = play_to(start(console, pack()), 3)
    driver = start(console, pack())
    (card,) = play_to(driver, 1)
    driver.press(Button.PAUSE)
    driver.choose("undo")
    assert play_to(driver, 1) == [card]
    (home / "seen.json").unlink()
    driver = console("resume", *QUICK)
    second = play_to(driver, 3)
    assert second[0] == card and sorted(first + second) == list(range(6))
    assert len(stored(driver, home)) >= 3


def test_a_card_is_on_disk_once_it_is_up_and_not_before(console, pack, home):
    driver = console("play", pack(), "--players", "Anna,Bo", "--mute")
    table = driver.await_turn().table
    driver.press(Button.CONFIRM)
    assert table.match.state.piles[0].draws == 1 and not stored(driver, home)
    driver.press(Button.PAUSE)
    driver.choose("undo")
    driver.await_turn()
    assert not stored(driver, home)
    play_to(driver, 1)
    assert len(stored(driver, home)) == 1


def test_questions_that_nobody_got_to_read_are_not_seen(console, pack, home):
    driver = console("play", pack("friends"), "--players", "Anna,Bo,Cy", *QUICK)
    scene = driver.await_turn()
    driver.press(Button.CONFIRM)
    assert driver.await_turn().prompt.kind == "friend"
    driver.press(Button.PAUSE)
    scene.table.act(SkipTurn())
    driver.press(Button.BACK)
    assert driver.await_turn().prompt.kind == "throw"
    assert scene.table.match.state.piles[0].draws == 1 and not stored(driver, home)


@pytest.mark.parametrize("kind", ["tasks", "letters"])
def test_the_file_is_the_same_whoever_passed_or_set_limits(console, pack, home, kind):
    files = []
    for shy in (False, True):
        driver = start(console, pack(kind))
        table = driver.top(TableScene).table
        if shy and kind == "letters":
            table.set_comfort(0, Comfort(level="friendly", skip_kisses=True))
        for _ in range(6 if kind == "tasks" else 3):
            play_to(driver, 1)
            driver.choose("pass") if shy else driver.play_a_press()
        assert len(stored(driver, home)) == 6
        files.append((home / "seen.json").read_bytes())
        console("--mute")
        shutil.rmtree(home)
    assert files[0] == files[1]


def test_the_host_forgets_them_after_a_question(console, pack, home):
    play_to(start(console, pack()), 3)
    driver = console("--mute")
    driver.wait(1)
    driver.choose("settings", "forget_seen", "no")
    assert "3 cards" in words_on(driver) and (home / "seen.json").exists()
    driver.choose("forget_seen", "yes")
    assert "0 cards" in words_on(driver) and not stored(driver, home)


def test_forgetting_in_a_game_brings_nothing_back(console, pack, home):
    driver = start(console, pack())
    play_to(driver, 3)
    driver.press(Button.PAUSE)
    driver.choose("settings", "forget_seen", "yes", "done", "resume")
    hurry_to_a_press(driver)
    driver.play_a_press()
    play_to(driver, 1)
    assert len(stored(driver, home)) == 1


@pytest.mark.parametrize(
    "content", [b"", b"\xff{", b"[]", b'{"format": 1}', b'{"format": 1, "cards": {"a": "b"}}']
)
def test_a_damaged_file_is_set_aside_and_the_screen_says_so(console, pack, home, content):
    home.mkdir()
    (home / "seen.json").write_bytes(content)
    driver = start(console, pack())
    play_to(driver, 1)
    assert "set aside as seen.json.damaged-1" in words_on(driver)
    assert (home / "seen.json.damaged-1").read_bytes() == content and len(stored(driver, home)) == 1


def test_a_newer_file_is_left_alone_and_this_run_still_remembers(console, pack, home):
    home.mkdir()
    (home / "seen.json").write_text(newer := '{"format": 2, "cards": []}')
    driver = start(console, pack())
    first = play_to(driver, 3)
    assert "newer Tabellone" in words_on(driver)
    driver.flow.games.exits().restart()
    assert sorted(first + play_to(driver, 3)) == list(range(6))
    driver.flow.console.seen.forget()
    console("--mute")
    assert (home / "seen.json").read_text() == newer


def test_a_failed_write_is_made_up_for_and_told(console, pack, home):
    driver = start(console, pack())
    with full_disk():
        play_to(driver, 2)
        assert not stored(driver, home)
    driver.flow.games.exits().restart()
    play_to(driver, 1)
    assert "seen cards cannot be saved" in words_on(driver) and len(stored(driver, home)) == 3


def test_past_its_bound_the_file_drops_the_oldest(console, pack, home):
    home.mkdir()
    cards = {f"{n:012x}": n + 1 for n in range(seen_cards.MOST_CARDS)}
    (home / "seen.json").write_text(json.dumps({"format": 1, "cards": cards}))
    driver = start(console, pack())
    play_to(driver, 2)
    now = stored(driver, home)
    assert len(now) == len(cards) and cards.keys() - now.keys() == set(list(cards)[:2])


def test_a_kiosk_remembers_its_visitors_cards_apart_and_they_cannot_forget_them(console, pack, home):
    home.mkdir()
    (home / "kiosk.yaml").write_text(f"games: [{json.dumps(pack())}]")
    driver = console("kiosk", *QUICK)
    driver.until(lambda: driver.showing(TableScene), 200)
    table = driver.top(TableScene).table
    driver.until(lambda: table.match.state.piles[0].draws > 2)
    assert not stored(driver, home / "kiosk")
    driver = console("kiosk", *QUICK)
    driver.choose("play", "players-2")
    play_to(driver, 2)
    assert len(stored(driver, home / "kiosk")) == 2 and not stored(driver, home)
    driver.press(Button.PAUSE)
    driver.choose("settings")
    assert "forget_seen" not in [item.id for item in driver.menu.items]
