"""Everything fits, in every language and with larger text, with ten couples and the longest names."""

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.engine.text import joined, text
from game.language.catalog import PLACEHOLDER
from game.language.files import LANGUAGES, console_strings
from game.rules.race.effects.draw import CardFace
from game.scenes.board.status_bar import status_bar
from game.scenes.kit.compass import compass
from game.scenes.kit.console import marked
from game.scenes.party.finale import FinaleScreen
from game.scenes.play.along.column import answer_label
from game.scenes.race.features.cards.panel import card_front
from game.scenes.race.features.couples.letter_panels import letter_sprite
from game.scenes.race.stage.question_strip import question_strip
from game.storage.played import Finisher, PlayedGame, Tally
from game.table.evening.awards import KINDS
from game.table.names import LONGEST_LABEL
from tests.support import edit, quick
from tests.support.screen import (
    faint_in,
    faults_of,
    invisible_ink,
    labels_in,
    labels_on,
    play_until,
    words_on,
)
from tools.along_tour import along_tour
from tools.examples_tour import examples_tour
from tools.finale_tour import faces_of, finale_tour
from tools.kiosk_tour import KIOSK, kiosk_tour
from tools.making_tour import making_tour
from tools.own_packs import OWN_PACKS, stock_the_shelf
from tools.party_tour import party_tour
from tools.sending_tour import sending_tour
from tools.teams_tour import teams_tour
from tools.tour import CROWD, tour
from tools.virtual_pad import VirtualPad

WIDEST = "W" * LONGEST_LABEL
OCA_SQUARES = ("goose", "bridge", "inn", "well", "maze", "prison", "death")
GIOSTRA = {
    *(f"prompt-{kind}" for kind in ("way", "buy", "take", "vote")),
    *("how-to-play-4", "option-length-changed", "host-moving", "playbill", "contest-decided"),
    *("takings-rosettes-1", "takings-tickets-3", "prize-moved", "prize-giving-winner", "ending"),
}
CODES = quick(1, LANGUAGES, "tours the layout in a further language")
pytestmark = [pytest.mark.parametrize("code", CODES), pytest.mark.usefixtures("ready_games")]
a_tour = pytest.mark.exhaustive("tours every screen")


def faults_on(driver):
    """Of the screen as it is, and with larger text."""
    canvas, faults = driver.loop.display.canvas, []
    for larger in (True, False):
        driver.flow.console.change(larger_text=larger)
        with invisible_ink():
            labels = labels_on(driver)
        found = (*faults_of(canvas, labels), *faint_in(canvas, labels))
        faults += [f"larger: {fault}" if larger else fault for fault in found]
    return faults


@a_tour
def test_every_screen_and_prompt(console, code):
    driver = console("--lang", code, "--mute")
    driver.flow.games.seed = 1
    faults = {name: faults_on(driver) for name in tour(driver, CROWD)}
    assert not any(faults.values()), "\n".join(f"{name}: {one}" for name in faults for one in faults[name])
    wanted = {"prompt-swap", "prompt-declare", "prompt-pick", "revealed", "countdown", "overscan", "story"}
    assert wanted <= set(faults)


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        ("venner", {"prompt-friend", "prompt-question", "asking-blind4-0", "asking-open-0", "meter-full"}),
        ("partners", {"peek-play", "move-7-part", "move-swap-part", "move-hits", "ending"}),
        ("oca", {*(f"square-{kind}" for kind in OCA_SQUARES), "news-displaced", "news-freed", "ending"}),
        ("giostra", GIOSTRA),
        ("garden party", {"quiz-4-asked", "quiz-0-shown", "shelf-broken", "problems", "ending"}),
        ("hundred tiles", {"ending"}),
        ("hundred portrait", {"ending"}),
    ],
)
@a_tour
def test_every_screen_of_the_other_games(console, code, game, wanted, home):
    if game in OWN_PACKS:
        stock_the_shelf(home, code, game)
    driver = console("--lang", code, "--mute", "--speed", "fast")
    driver.flow.games.seed = 3 if game == "oca" else 1  # That game lands on every kind of square.
    faults = {name: faults_on(driver) for name in tour(driver, CROWD, game)}
    assert not any(faults.values()), "\n".join(f"{name}: {one}" for name in faults for one in faults[name])
    assert wanted <= set(faults)


@a_tour
def test_every_screen_of_a_kiosk(console, code, home):
    home.mkdir()
    (home / "kiosk.yaml").write_text(KIOSK, encoding="utf-8")
    driver = console("kiosk", "--lang", code, "--mute")
    faults = [f"{name}: {fault}" for name in kiosk_tour(driver) for fault in faults_on(driver)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("count", [2, 13, 32])
@a_tour
def test_every_screen_of_a_party(console, code, count):
    driver = console("--lang", code, "--mute", "--speed", "fast")
    faults = {name: faults_on(driver) for name in party_tour(driver, CROWD, [count])}
    assert not any(faults.values()), "\n".join(f"{name}: {one}" for name in faults for one in faults[name])


@a_tour
def test_every_screen_of_teams(console, code):
    driver = console("--lang", code, "--mute")
    faults = [f"{name}: {fault}" for name in teams_tour(driver, CROWD) for fault in faults_on(driver)]
    assert not faults, "\n".join(faults)


@a_tour
@pytest.mark.parametrize("people", [2, 30])
def test_every_screen_of_the_class_quiz_and_the_wheel(console, code, people):
    driver = console("--lang", code, "--mute")
    faults = {name: faults_on(driver) for name in examples_tour(driver, CROWD, people)}
    assert not any(faults.values()), "\n".join(f"{name}: {one}" for name in faults for one in faults[name])
    assert {"class-quiz-explained", "class-quiz-prize-giving", "wheel-three-badges"} <= set(faults)


@a_tour
def test_every_screen_of_sending_a_game(console, code):
    driver = console("--lang", code, "--mute")
    faults = [f"{name}: {fault}" for name in sending_tour(driver) for fault in faults_on(driver)]
    assert not faults, "\n".join(faults)


@a_tour
def test_every_screen_of_making_a_game(console, code):
    driver = console("--lang", code, "--mute")
    faults = {name: faults_on(driver) for name in making_tour(driver)}
    assert not any(faults.values()), "\n".join(f"{name}: {one}" for name in faults for one in faults[name])
    assert {"pick", "columns", "cards-quiz", "squares", "box-full", "not-now"} <= set(faults)


@a_tour
def test_the_stars_and_the_finale(console, code):
    driver = console("--lang", code, "--mute")
    faults = [f"{name}: {fault}" for name in finale_tour(driver, CROWD) for fault in faults_on(driver)]
    assert not faults, "\n".join(faults)


@a_tour
def test_every_award_shared_by_three_and_any_number_of_winners(console, code):
    driver, faces = console("--lang", code, "--mute"), faces_of([WIDEST], 32)
    evenings = {
        3: {"furthest_behind": 100, "knew_a_friend": 100, "others_sent_home": 100, "quiz_right": 100},
        4: {"squares_back": 1000, "sixes": 100, "turns_missed": 100, "own_sent_home": 100},
        8: {"dice": 100, "pips": 288, "known_by_a_friend": 100, "overshots": 100, "guessed_right": 100},
        20: {"dice": 100, "pips": 488, "ones": 100, "steps": 1000, "contests_won": 100},
    }
    faults, words = [], ""
    for winners, counts in evenings.items():
        people = tuple(Finisher(face.id, 1 if face.id <= winners else None) for face in faces)
        tallies = tuple(Tally(person, *one) for one in counts.items() for person in (1, 2, 3))
        games = [PlayedGame(str(n), "oca", people, () if n else tallies) for n in range(20)]
        finale = FinaleScreen(driver.flow.console, faces, games, lambda _: None, driver.loop.stage.pop, False)
        driver.loop.stage.push(finale)
        while finale.beat != "picture":
            driver.press(Button.CONFIRM)
            driver.wait(0.6)
            faults += faults_on(driver) if finale.beat in ("reveal", "picture") else []
        words += words_on(driver)
        driver.wait(1)
        driver.choose("done")
    assert not faults, "\n".join(faults)
    assert all(finale.say(f"awards.{kind}.title") in words for kind in KINDS)


@a_tour
@pytest.mark.parametrize("people", [6, 16, 22, 32])
def test_playing_along(console, code, people):
    driver = console("--lang", code, "--mute")
    faults = [f"{name}: {fault}" for name in along_tour(driver, CROWD, people) for fault in faults_on(driver)]
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
@pytest.mark.parametrize("mapped", [True, False])
def test_the_screens_that_only_a_pad_brings(console, code, mapped):
    driver = console("play", "coppie", "--players", ",".join(["+".join([WIDEST] * 2)] * 10), "--lang", code)
    with VirtualPad(mapped) as pad:
        driver.await_turn()
        driver.press(Button.PAUSE)
        driver.device, faults = pad, []
        for way, backs in (
            (["host", "last_round"], 1),
            (["settings", "pad_test"], 0),
            (["devices", "seat-0"], 2),
        ):
            driver.choose(*way)
            faults += faults_on(driver)
            if way[-1] == "pad_test":
                pad(Button.BACK, True)
                driver.wait(1)
                pad(Button.BACK, False)
                driver.frame()
                backs = 1
            driver.press(*[Button.BACK] * backs)
        faults += faults_on(driver)
        pad.unplug()
        driver.wait(0.1)
        faults += faults_on(driver)
    assert faults == []


@pytest.mark.exhaustive
def test_every_question_and_answer_of_venner_fits(console, code):
    race = console("play", "venner", "--players", "A,B", "--lang", code, "--mute").await_turn()
    faults = []
    for id, deck in race.table.board.race.decks.items():
        for question in (question for card in deck.cards for question in card.questions):
            words = race.say(question.text_key, player=WIDEST)
            answers = [race.say(key) for key in question.option_keys] or [marked(WIDEST)] * 4
            faults += faults_in(race, question_strip(race.table.pack.decks[id], "", words))
            # Any answer can fall on the narrow boxes, to the left and the right.
            for pair in (answers[:2], answers[-2:]):
                faults += faults_in(race, compass(tuple(pair)))
            for answer in answers:
                faults += faults_in(race, answer_label(answer, "", marked=True))
    assert faults == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("players", range(8, 3, -1))
def test_a_team_round_its_table_and_as_people_leave_it(console, code, players):
    names = ",".join([WIDEST] * players)
    driver = console("play", "venner", "--players", names, "--lang", code, "--seed", "1", "--mute")
    for _ in range(2):
        for item in driver.await_turn().menu.items:
            driver.go_to(item.id)
        faults = faults_on(driver)
        assert faults == []
        play_until(driver, lambda race: race.prompt and race.prompt.kind == "friend")
    driver.press(Button.PAUSE)
    driver.choose("host", "leave", *(f"seat-{seat}" for seat in range(1, players)))
    faults += faults_on(driver)
    driver.choose("done")
    for _ in range(2):
        driver.wait(1.2)
        faults += faults_on(driver)
    driver.press(Button.PAUSE)
    driver.choose("host", "join")
    assert faults + faults_on(driver) == []


@pytest.mark.exhaustive
def test_a_trade_with_any_of_nine_couples(console, code, own_game):
    edit(own_game / "game.yaml", "{draw: {deck: baci, giver: holder}}", "{trade: choice}")
    players = ",".join(f"{WIDEST}+{WIDEST}" for _ in range(10))
    driver = console(
        "play", str(own_game), "--players", players, "--lang", code, "--seed", "1", "--speed", "instant"
    )
    play_until(driver, lambda race: len(race.menu.items) == 9 and race.prompt.kind == "trade")
    assert faults_on(driver) == []


@pytest.fixture
def race(console, code):
    return console("play", "coppie", "--players", "A+B,C+D", "--lang", code, "--mute").await_turn()


def faults_in(race, sprite):
    canvas = race.console.display.canvas
    area = pygame.FRect(200, 200, sprite.width, sprite.height)
    faults = []
    for larger in (True, False):
        canvas.enlarge_text(larger)
        faults += faults_of(canvas, list(labels_in(canvas, sprite, area)))
    return faults


def test_every_card_fits_with_its_names_in_full(race):
    names = dict.fromkeys(("holder", "partner", "giver", "receiver", "chosen"), WIDEST)
    canvas, faults = race.console.display.canvas, []
    for id, deck in race.table.board.race.decks.items():
        for card in deck.cards:
            words = text(card.text_key, **names)
            if card.symbol:
                sprite = letter_sprite(card.symbol, race.say(words), chosen=True)
            else:
                footer = " ".join(race.say(effect.describe()) for effect in card.effects)
                footer = race.say("card.kiss", **names) if deck.instead_of_kisses else footer
                face = CardFace(id, words, card.icon, card.task, card.seconds, (), ())
                sprite = card_front(race.say, race.table.pack.decks[id], face, footer)
            faults += faults_in(race, sprite)
            label = next(part for part, *_ in sprite.parts if getattr(part, "text", None) == race.say(words))
            shown = "".join(run.text for line in label.setting(canvas).lines for run in line)
            assert WIDEST in shown, label.text
    assert faults == []


def test_every_line_of_the_status_bar_fits(race, code):
    trio, couple = (joined(*[WIDEST] * count, by="list.couple") for count in (3, 2))
    values = {"couple": trio, "other": couple, "names": couple, "place": text("place.2")}
    values |= dict.fromkeys(("count", "square", "pips"), 60)
    faults = []
    for key, words in console_strings(code).items():
        if key.startswith(("news.", "move.", "deal.", "hindrance.")) or (
            key.startswith("options.swaps.") and key.endswith("_help")
        ):
            news = race.say(key, **{name: values.get(name, WIDEST) for name in PLACEHOLDER.findall(words)})
            faults += faults_in(race, status_bar("fox", race.say("play.turn", couple=trio), news).sprite)
    assert faults == []


def test_the_check_itself_notices_text_that_does_not_fit(race):
    assert faults_in(race, status_bar("fox", marked("A"), "far too long " * 20).sprite)
