"""Playing along on phones, through real sockets."""

import json

import pytest

from game.arcade.input.buttons import Button
from game.scenes.party.shelf import PartyShelf
from game.storage.files import packs_folder
from game.table.evening.awards import awards
from game.table.evening.roster import Member
from game.table.gallery import Gallery
from tests.support.along import at_a_party, give, kind_up, open_options, undo
from tests.support.screen import sprites_on, words_on
from tools.along_tour import write_games


def guessers(one):
    one.pass_time(1)
    return [phone for phone in one.phones if phone.offer and phone.offer["kind"] == "guess"]


def guess(one, phone, option):
    phone.send(**phone.guess_with(option))
    one.without_a_frame(lambda: phone.offer["kind"] == "cheer")


def scores(one):
    return {one.evening.roster.member(id).label: count for id, count in Gallery(one.table).scores}


def at_the_letters(party, people=7, *arguments):
    one = at_a_party(party, people, *arguments)
    open_options(one, "letters")
    one.play_until(lambda: kind_up(one) == "pick")
    one.driver.await_turn()
    return one


@pytest.mark.exhaustive
def test_thirty_two_phones_cheer_as_fast_as_thumbs_can_and_nothing_changes(party, home):
    one = at_a_party(party, 32)
    open_options(one, "forfeits")
    one.play_until(lambda: kind_up(one) == "card")
    one.driver.await_turn()
    one.pass_time(1)
    session, games = one.driver.flow.games.session, one.driver.flow.games
    assert sum(phone.offer is not None for phone in one.phones) == 30

    def kept():
        games.saves.writer.flush()
        return (
            {file: file.read_bytes() for file in home.rglob("*.json")},
            list(session.undoable),
            list(one.table.match.log),
        )

    before, seen = kept(), set()
    for phone in one.phones:
        phone.heard.clear()
    # Ten seconds' worth at once. Any other message would have a phone cut off after forty.
    for _ in range(150):
        for phone in one.phones:
            phone.send("cheer", kind="clap")
        one.frame()
    for _ in range(24):
        for _ in range(18):
            one.frame()
        seen.update(one.cheering)
    assert [phone.view["name"] for phone in one.phones if phone.closed] == []
    assert [heard for phone in one.phones for heard in phone.heard if heard["type"] == "refused"] == []
    assert kept() == before and len(seen) > 16 and one.cheering == []


@pytest.mark.exhaustive
def test_guesses_are_revealed_with_faces_only_once_the_tv_has_got_there_and_take_no_time(party, tireless):
    def frames_to_read(guessing):
        one = at_the_letters(party)
        right, wrong, silent, audience = guessers(one)
        for phone, option in ((right, "first"), (wrong, "second"), (audience, "first")) if guessing else ():
            others = [len(other.heard) for other in one.phones if other is not phone]
            guess(one, phone, option)
            assert others == [len(other.heard) for other in one.phones if other is not phone]
        scene, frames = one.driver.loop.stage.top, 0
        give(one, "first")
        while not scene.director.reading:
            one.frame()
            frames += 1
            if scene.show.panel and not getattr(scene.show.panel, "signed", False):
                assert not any(phone.view["along"]["guessing"] for phone in one.phones)
                assert frames % 20 or "Who guessed" not in words_on(one.driver)
        one.pass_time(1)
        if guessing:
            verdicts = [phone.view["along"]["was_right"] for phone in (right, wrong, silent, audience)]
            assert verdicts == [True, False, None, True] and "Who guessed it?" in words_on(one.driver)
            poses = {(one.piece, one.pose) for one in sprites_on(one.driver) if hasattr(one, "pose")}
            assert (audience.view["piece"], "cheer") in poses
        return frames

    assert frames_to_read(guessing=True) == frames_to_read(guessing=False)


@pytest.mark.exhaustive
def test_undo_passes_over_guesses_takes_back_what_they_earned_and_reopens_none(party, tireless):
    one = at_the_letters(party)
    first, second, late, _ = guessers(one)
    actions, stale = len(one.table.match.log), late.guess_with("first")
    guess(one, first, "first")
    guess(one, second, "second")
    assert len(one.table.match.log) == actions
    give(one, "first")
    assert scores(one) == {first.view["name"]: 1}
    undo(one)
    assert kind_up(one) == "pick" and scores(one) == {} and guessers(one) == []
    assert one.refusal(late, **stale) == "stale" and late.offer["kind"] == "cheer"
    give(one, "second")
    assert scores(one) == {second.view["name"]: 1}


def test_a_guess_outlasts_a_restart_and_cannot_be_given_again(party, tireless):
    one = at_the_letters(party)
    phone = guessers(one)[0]
    guess(one, phone, "second")
    one = party("resume")
    back = one.bring_back(phone.token)
    one.pass_time(1)
    assert back.offer["headline"] == "🔒 Your guess is in"
    give(one, "second")
    assert scores(one) == {back.view["name"]: 1}


@pytest.mark.exhaustive
@pytest.mark.parametrize("everybody_has_one", [True, False])
def test_the_best_guessers_earn_stars_if_everybody_has_a_device_and_otherwise_an_award(
    party, tireless, everybody_has_one
):
    one = at_a_party(party, 6, "--speed", "instant")
    for name in ("Late", "Later", "Latest"):
        one.arrive(name)
    if not everybody_has_one:
        one.evening.roster.admit(Member("Gran"), "en")
    open_options(one, "letters")
    best, second, third = one.phones[6:]
    for options in (("first", "first", "second"), ("first", "second", "second")):
        one.play_until(lambda: kind_up(one) == "pick")
        one.driver.await_turn()
        one.pass_time(1)
        for phone, option in zip((best, second, third), options, strict=True):
            guess(one, phone, option)
        give(one, "first")
    one.play_to_the_ending()
    one.leave_the_ending()
    one.driver.top(PartyShelf)
    earned = [one.stars[name] for name in ("Late", "Later", "Latest")]
    oracles = [
        award.people
        for award in awards(one.evening.games, [m.id for m in one.evening.roster.members])
        if award.kind == "oracle"
    ]
    assert (earned, oracles) == (
        ([3, 2, 1], []) if everybody_has_one else ([1, 1, 1], [(one.member("Late").id,)])
    )


@pytest.mark.exhaustive
def test_with_it_turned_off_a_phone_still_has_the_board_and_a_cheer_does_nothing(party, tireless):
    one = at_a_party(party, 5)
    open_options(one, "forfeits", "play-along", "play-along")
    one.play_until(lambda: kind_up(one) == "card")
    audience = one.phones[-1]
    audience.send("cheer", kind="heart")
    one.pass_time(1)
    assert audience.view["along"] is None and one.cheering == [] and len(audience.view["watch"]["rows"]) == 2


def test_in_a_single_game_a_phone_with_no_seat_is_the_audience(party, tireless):
    write_games(packs_folder())
    one = party("play", "letters", "--players", "A+B,C+D", "--seed", "1")
    one.driver.press(Button.BACK)
    phone = one.join("Zoe")
    one.play_until(lambda: kind_up(one) == "pick")
    one.driver.await_turn()
    guess(one, *guessers(one), "first")
    give(one, "first")
    one.until(lambda: phone.view["along"]["was_right"])
    assert "Zoe" in words_on(one.driver)


@pytest.mark.exhaustive
def test_nothing_in_the_wait_tells_who_has_written_and_silence_brings_cards(party, tireless):
    def seen_after(writer):
        one = at_a_party(party, 6)
        open_options(one, "letters", "own-letters")
        one.play_until(lambda: kind_up(one) == "letter")
        one.driver.await_turn()
        rivals = [one.phones[seat] for seat in one.table.view().prompts[0].seats]
        one.asked(rivals[writer], "letter")
        assert rivals[writer].view["seconds"] == 45
        rivals[writer].send(**rivals[writer].answer_with(text="Be mine"))
        one.without_a_frame(lambda: not rivals[writer].view["ask"])
        one.pass_time(1)
        views = [phone.view | {"game": 0, "me": None} for phone in one.phones if phone not in rivals]
        seen = ([words for words in words_on(one.driver).splitlines() if not words.isdigit()], views)
        one.pass_time(47)
        assert kind_up(one) == "pick" and "Two letters from the deck" in words_on(one.driver)
        assert "Be mine" not in words_on(one.driver) + json.dumps([phone.heard for phone in one.phones])
        return seen

    assert seen_after(0) == seen_after(1)


def test_only_the_reader_is_sent_the_letters_until_they_are_read_and_the_host_can_take_them_down(
    party, tireless
):
    one = at_a_party(party, 6)
    open_options(one, "letters", "own-letters", "read-aloud")
    one.play_until(lambda: kind_up(one) == "read")
    one.driver.await_turn()
    one.pass_time(1)
    assert [seat for seat, phone in enumerate(one.phones) if "Secret of" in json.dumps(phone.heard)] == list(
        one.table.view().prompts[0].seats
    )
    assert "Secret of" not in words_on(one.driver)
    one.driver.press(Button.CONFIRM)
    one.driver.await_turn()
    assert words_on(one.driver).count("Secret of") == 2
    one.driver.press(Button.PAUSE)
    one.driver.choose("take_down")
    one.pass_time(1)
    assert kind_up(one) == "pick" and "Secret of" not in words_on(one.driver) + json.dumps(
        [phone.view for phone in one.phones]
    )


@pytest.mark.exhaustive
def test_written_letters_never_go_to_somebody_who_has_set_a_limit(party, tireless):
    def limit(phone):
        one.reply(
            phone, lambda: phone.send("limit", stay_together=False, skip_kisses=True, level="daring"), "view"
        )

    one = at_a_party(party, 7)
    limit(one.phones[5])
    open_options(one, "letters", "own-letters")
    one.play_until(lambda: kind_up(one) == "declare")
    give(one, "seat-3")
    one.play_until(lambda: kind_up(one) == "pick")
    one.driver.await_turn()
    (chosen,) = one.table.view().prompts[0].seats
    assert one.phones[5] in guessers(one) and "Secret of" in words_on(one.driver)
    assert "Secret of" not in json.dumps(one.phones[5].heard)
    limit(one.phones[chosen])
    one.pass_time(1)
    assert "Secret of" not in words_on(one.driver) + json.dumps(one.phones[chosen].view)


@pytest.mark.exhaustive
def test_two_friends_with_phones_are_offered_more_open_questions(party, tireless):
    def open_ones(phones):
        one = party("play", "venner", "--players", "A,B", "--seed", "2", "--speed", "instant")
        one.driver.press(Button.BACK)
        for name in "AB"[:phones]:
            one.seat(name)
        offered = {}

        def note():
            for prompt in one.table.view().prompts:
                if prompt.kind == "question":
                    offered.update({option.text: bool(option.subject.manner) for option in prompt.options})
            return len(offered) >= 24

        one.play_until(note)
        cards = (card for deck in one.table.pack.deck_cards.values() for card in deck.cards)
        either = {question.text_key for card in cards for question in card.questions if question.or_open}
        return {is_open for words, is_open in offered.items() if words.key in either}

    assert (open_ones(1), open_ones(2)) == ({False}, {True})


@pytest.mark.exhaustive
@pytest.mark.parametrize("allowed", [False, True])
def test_at_a_kiosk_nothing_typed_reaches_the_screen_unless_its_file_allows_it(
    party, tireless, tmp_path, allowed
):
    (tmp_path / "kiosk.yaml").write_text("games: venner\nspeed: instant\n" + "free_text: yes" * allowed)
    one = party("kiosk", "--config", str(tmp_path / "kiosk.yaml"))
    one.driver.flow.games.seed = 1
    one.driver.choose("play", "players-2")
    rude, other = one.seat("Rude"), one.seat("Bo")
    one.play_until(lambda: kind_up(one) == "write")
    one.driver.await_turn()
    one.asked(rude, "write")
    rude.send(**rude.answer_with(text="Rude words"))
    one.pass_time(1)
    one.play_until(lambda: kind_up(one) == "judge")
    one.asked(
        next(phone for phone in (rude, other) if phone.view["seat"] in one.table.view().prompts[0].seats)
    )
    one.driver.await_turn()
    shown = words_on(one.driver)
    assert ("Rude words" in shown, shown.count("Rude") > 1) == (allowed, allowed)
