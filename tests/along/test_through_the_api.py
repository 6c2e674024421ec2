"""Playing along, as a program meets it."""

import random
from collections import Counter

import pytest

import game
from tests.support import quick
from tools.along_tour import write_games

COUPLES, FRIENDS = ["A+B", "C+D", "E+F", "G+H"], list("ABCDE")
ON, ALONG = {"play-along": "on"}, ("guess", "cheer")


@pytest.fixture
def own(tmp_path):
    write_games(tmp_path)
    return lambda name: game.load_game(tmp_path / name)


def offered(match, kind=None):
    return {one.seats[0]: one for one in match.prompts if one.kind in ((kind,) if kind else ALONG)}


def reach(match, kind):
    while not any(one.kind == kind for one in match.prompts):
        match.answer(match.prompts[0], match.prompts[0].options[0])
    return [one for one in match.prompts if one.kind == kind]


def playthrough(loaded, players, seed, along):
    main, aside = random.Random(seed), random.Random(-seed)
    match, asked = loaded.start(players, seed=seed, options={"play-along": along}), []
    while match.prompts:
        for prompt in offered(match).values():
            assert match.answer(prompt, aside.choice(prompt.options)) == []
        assert not offered(match)
        asked.append(prompt := match.prompts[0])
        match.answer(prompt, main.choice(prompt.options))
    return match, asked


@pytest.mark.parametrize("seed", quick(1, range(1, 6), "a further seed"))
@pytest.mark.parametrize(("name", "players"), [("coppie", COUPLES), ("venner", FRIENDS), ("quiz", FRIENDS)])
def test_a_game_is_the_same_whether_the_room_plays_along_or_not(own, name, players, seed):
    loaded = own(name) if name == "quiz" else game.load_game(name)
    (on, asked_on), (off, asked_off) = (playthrough(loaded, players, seed, one) for one in ("on", "off"))
    assert any(event.kind == "guesses_shown" for event in on.events)
    assert [event for event in on.events if event.kind != "guesses_shown"] == off.events
    assert (asked_on, on.result) == (asked_off, off.result)


@pytest.mark.parametrize("name", ["coppie", "venner", "oca", "partners"])
def test_every_game_has_the_option_and_a_program_gets_nothing_unless_it_asks(name):
    loaded = game.load_game(name)
    assert loaded.options["play-along"] == ("auto", "on", "off")
    match = loaded.start(COUPLES if name == "coppie" else FRIENDS[:4], seed=1)
    for _ in range(20):
        assert not offered(match)
        match.answer(match.prompts[0], match.prompts[0].options[0])


@pytest.mark.parametrize(("name", "players"), [("coppie", COUPLES), ("venner", FRIENDS), ("quiz", FRIENDS)])
def test_every_other_seat_is_offered_a_prompt_and_the_podium_too(own, name, players):
    match = (own(name) if name == "quiz" else game.load_game(name)).start(players, seed=3, options=ON)
    everybody, met, from_the_podium = set(range(len(match.view()["people"]))), set(), False
    while match.prompts:
        prompts, main = match.prompts, match.prompts[0]
        assert [one.optional for one in prompts] == sorted(one.optional for one in prompts)
        if main.kind in ("card", "pick", "answer", "judge", "quiz"):
            met.add(main.kind)
            cast = set(main.seats)
            about = next(
                one.data
                for one in reversed(match.events)
                if {"suit", "asking", "card", "quiz"} & set(one.data)
            )
            if main.kind == "pick":
                holders = {token["id"]: token["holder"] for token in match.view()["tokens"]}
                cast |= {holders[about["suit"]["challenger"]], holders[about["suit"]["rival"]]}
            elif "asking" in about:
                cast |= {about["asking"]["player"], about["asking"]["friend"]}
            assert set(offered(match)) == everybody - cast
            assert main.kind != "card" or not offered(match, "guess")
            from_the_podium |= any(
                one["place"] and one["holder"] in offered(match) for one in match.view()["tokens"]
            )
        match.answer(main, main.options[0])
    assert met == {"coppie": {"card", "pick"}, "venner": {"answer", "judge"}, "quiz": {"quiz"}}[name]
    assert from_the_podium or name != "coppie"


def test_a_guess_shows_nowhere_until_the_letter_is_picked(own):
    match = own("letters").start(COUPLES, seed=1, options=ON)
    (pick,) = reach(match, "pick")
    before, (right, wrong, late, *_) = match.view(), offered(match, "guess").values()
    assert [one.text for one in right.options] == [one.text for one in pick.options[:2]]
    match.answer(right, "second")
    match.answer(wrong, "first")
    with pytest.raises(game.GameError):
        match.answer(wrong, "second")
    with pytest.raises(game.GameError):
        match.answer(late, "third")
    assert match.view() == before and match.prompts[0] == pick
    assert [one.kind for one in match.answer(pick, "second")][:2] == ["revealed", "guesses_shown"]
    assert match.view()["guessed_right"] == [int(seat in right.seats) for seat in range(8)]
    with pytest.raises(game.GameError):
        match.answer(late, "second")


def test_a_pass_marks_no_guess(own):
    match = own("letters").start(COUPLES, seed=1, options=ON)
    (pick,) = reach(match, "pick")
    for prompt in offered(match, "guess").values():
        match.answer(prompt, "first")
    assert "guesses_shown" not in [one.kind for one in match.answer(pick, "pass")]


def test_the_players_answer_is_guessed_by_all_but_the_two_and_whoever_picked_the_question():
    match = game.load_game("venner").start(FRIENDS, seed=1, options=ON | {"open-questions": "off"})
    (friend,) = reach(match, "friend")
    reader = (friend.seats[0] + 1) % 5
    match.answer(friend, next(one for one in friend.options if one.id != f"seat-{reader}"))
    (question,) = reach(match, "question")
    players, friends = reach(match, "answer")
    assert list(offered(match, "cheer")) == list(question.seats)
    first, second = offered(match, "guess").values()
    match.answer(first, "answer-0")
    match.answer(players, "answer-1")
    match.answer(second, "answer-1")
    match.answer(friends, "answer-0")
    assert match.view()["guessed_right"] == [int(seat in second.seats) for seat in range(5)]


def test_guessing_at_an_open_question_ends_when_the_answers_are_shown():
    match = game.load_game("venner").start(FRIENDS, seed=1, options=ON | {"open-questions": "paper"})
    writing = reach(match, "write")
    early, late, *_ = offered(match, "guess").values()
    match.answer(early, "differ")
    for prompt, words in zip(writing, ("Pizza", "Sushi"), strict=True):
        match.answer(prompt, text=words)
    assert not offered(match, "guess") and late.seats[0] in offered(match, "cheer")
    match.answer(match.prompts[0], "differ")
    assert match.view()["guessed_right"] == [int(seat in early.seats) for seat in range(5)]


def test_a_spoken_quiz_is_typed_and_marked_whatever_the_verdict_and_never_guessed_twice(own):
    match = own("quiz").start(FRIENDS, seed=1, options=ON)
    while len(reach(match, "quiz")[0].options) > 1:
        match.answer(match.prompts[0], "answer-0")
    guesses = list(offered(match, "guess").values())
    assert {one.input for one in guesses} == {"text"}
    for prompt, typed in zip(guesses, (" LÉONARDO! ", "leo", "<b>"), strict=False):
        match.answer(prompt, text=typed)
    for typed in ("", "x" * 41):
        with pytest.raises(game.GameError):
            match.answer(guesses[3], text=typed)
    match.answer(match.prompts[0], "show")
    events = match.answer(match.prompts[0], "wrong")
    assert match.view()["guessed_right"] == [int(seat in guesses[0].seats) for seat in range(5)]
    assert "<b>" not in repr(events)
    while "Mona" not in reach(match, "quiz")[0].text:
        match.answer(match.prompts[0], "answer-0")
    assert not offered(match, "guess") and len(offered(match, "cheer")) == 4


@pytest.mark.exhaustive
def test_with_paper_about_half_of_venners_questions_are_open():
    def share_open(manner):
        kinds = Counter()
        for seed in range(6):
            match, dice = (
                game.load_game("venner").start(FRIENDS, seed=seed, options={"open-questions": manner}),
                random.Random(seed),
            )
            while match.prompts:
                events = match.answer(match.prompts[0], dice.choice(match.prompts[0].options))
                kinds.update(bool(one.data["asking"]["manner"]) for one in events if one.kind == "asked")
        return kinds[True] / kinds.total()

    assert share_open("aloud") < 0.4 < share_open("paper") < 0.6 and share_open("off") == 0


def write_both(match, *words):
    (declare,) = reach(match, "declare")
    match.answer(declare, declare.options[0])
    prompts = sorted(reach(match, "letter"), key=lambda one: one.seats != declare.seats)
    events = [
        match.answer(one, text=typed) if typed else match.answer(one, "no_letter")
        for one, typed in zip(prompts, words, strict=False)
    ]
    return prompts, events


def test_written_letters_come_in_either_order_and_the_right_author_wins(own):
    loaded, places = own("letters"), set()
    for seed in range(8):
        match = loaded.start(COUPLES, seed=seed, options={"own-letters": "on"})
        (mine, theirs), (after_the_first, _) = write_both(match, "Mine {chosen}", "Theirs")
        assert mine.text == theirs.text and mine.most == 160 and after_the_first == []
        (pick,) = match.prompts
        (option,) = [one for one in pick.options if one.text == "Mine {chosen}"]
        places.add(option.id)
        match.answer(pick, option)
        assert match.prompts[0].kind == "swap"
    assert places == {"first", "second"}


@pytest.mark.parametrize("sent", [("Mine", None), (None,)])
def test_if_either_sends_none_both_get_the_cards_that_they_would_have_had(own, sent):
    writing, plain = (
        own("letters").start(COUPLES, seed=1, options={"own-letters": one}) for one in ("on", "off")
    )
    write_both(writing, *sent)
    assert writing.prompts[0].options == reach(plain, "pick")[0].options and "Mine" not in repr(
        writing.events
    )


def test_the_reader_gets_the_letters_first_has_no_part_in_them_and_does_not_guess(own):
    loaded = own("letters")
    for seed in range(6):
        match = loaded.start(COUPLES, seed=seed, options=ON | {"read-aloud": "on"})
        (read,) = reach(match, "read")
        suit = match.events[-1].data["suit"]
        couples = [one for one in match.view()["tokens"] if one["id"] in (suit["challenger"], suit["rival"])]
        assert read.secret and not any(read.seats[0] in (one["holder"], *one["partners"]) for one in couples)
        assert {one.kind for one in match.prompts} == {"read", "cheer"}
        match.answer(read, "read")
        first, second = (one.text for one in match.prompts[0].options[:2])
        assert read.text.index(first) < read.text.index(second)
        assert list(offered(match, "cheer")) == list(read.seats) and len(offered(match, "guess")) == 4
