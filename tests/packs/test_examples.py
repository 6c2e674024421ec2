"""The example games in the manual are sound, and are played to their ends."""

import pytest

import game
from game import data
from game.cli import main
from game.packs.loader import load_pack
from tests.phones.conftest import party, tireless  # noqa: F401
from tests.phones.test_playing import begun
from tests.support.packs import problems_of

CLASS_QUIZ, WHEEL = (data.ROOT / "docs" / "examples" / name for name in ("class-quiz", "wheel"))
QUICK = ("--seed", "1", "--speed", "instant")


@pytest.mark.exhaustive
@pytest.mark.parametrize("folder", [CLASS_QUIZ, WHEEL], ids=lambda folder: folder.name)
def test_it_is_sound_and_can_be_simulated(folder, tmp_path):
    assert not problems_of(folder)
    heat = tmp_path / "heat.png"
    assert main(["simulate", str(folder), "--games", "4", "--correct", "0.7", "--heatmap", str(heat)]) == 0
    assert heat.exists()


def test_bots_gather_every_badge_and_then_make_for_the_hub():
    wheel = game.load_game(WHEEL)
    for seed in range(5):
        match = wheel.start(bots=3, seed=seed)
        winner = match.result["ranking"][0]
        assert (winner["square"], set(winner["counters"].values())) == (0, {1})
        assert match.view()["round"] < 60


def test_their_help_says_how_each_is_played():
    def pages(folder):
        pack = load_pack(folder)
        return {page.help_for: pack.catalog("en").say(page.text) for page in pack.pages}

    for_all, wheel = pages(CLASS_QUIZ), pages(WHEEL)
    assert "in secret" in for_all[("quiz_for_all",)]
    assert "To win, bring 1 🌍 1 🌿 1 🎨 1 ⚽ to “The hub”." in wheel[()]
    assert not any("task" in words for words in (*for_all.values(), *wheel.values()))


@pytest.mark.exhaustive("plays a whole game on phones")
def test_a_class_plays_its_quiz_on_phones_and_one_keyboard(party, tireless):  # noqa: F811
    one, phones = begun(party, str(CLASS_QUIZ), "Anna+Al,Bo+Ben", *QUICK, on_phones=3)
    table = one.table
    one.play_until()
    first, second = (team["counters"]["stars"] for team in table.result()["ranking"])
    assert first >= second and first > 0
    assert table.view().standing.round == table.view().standing.round_limit
    assert all("quiz_for_all" in str(phone.heard) for phone in phones)


def test_a_game_that_is_played_from_its_save_has_the_wheels_forks(party):  # noqa: F811
    one, (anna,) = begun(party, str(WHEEL), "Anna,Bo", *QUICK, on_phones=1)
    one.asked(anna, "throw")
    anna.send(**anna.answer_with("throw"))
    assert [option["icon"] for option in one.asked(anna, "way")["options"]] == ["➡️", "⬅️"]
    assert one.table.board.race.track.goal is None
