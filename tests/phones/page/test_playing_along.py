"""Playing along on the real page, with the rest of the room on bare sockets."""

import pytest

from game.storage.files import packs_folder
from tests.phones.page.browser import ON_ITS_SIDE, SMALL, USUAL, race_view
from tests.support.along import couples_at, kind_up, open_options
from tests.support.photos import HEIC
from tests.support.screen import words_on
from tools.along_tour import LONG_WORDS, portrait, write_games

pytestmark = pytest.mark.usefixtures("tireless")
SIZES = pytest.mark.parametrize(
    ("locale", "size"), [("en-GB", USUAL), ("it-IT", SMALL), ("da-DK", ON_ITS_SIDE)]
)


def room_with_a_page(party, handset, locale, size, place, count=8):
    """The page's owner is the person at this place in the order of arrival."""
    write_games(packs_folder())
    one = party("party", "--seed", "1")
    page = None
    for n in range(count):
        if n == place:
            page = handset(one, locale, size, by_wifi=False).arrive("Massimiliano")
        else:
            one.arrive(f"Guest {n}")
    couples_at(one)
    return one, page


@SIZES
def test_somebody_in_the_audience_watches_cheers_and_guesses(party, handset, locale, size):
    one, page = room_with_a_page(party, handset, locale, size, place=8, count=9)
    one.set_up("venner")
    one.driver.choose("start", "next")
    page.wait_for(".track image")
    page.look("watching")
    assert page.page.locator(".track image").count() == 8 and "⭐ 0" in page.page.inner_text("header")
    one.play_until(lambda: kind_up(one) == "answer")
    page.wait_for(".guess")
    page.look("guessing")
    actions, guess = len(one.table.match.log), page.page.locator(".guess").first.get_attribute("data-id")
    page.commit(".guess")
    page.wait_for(".pinned .cheer")
    page.look("guessed")
    for _ in range(6):
        page.touch(page.aim(".pinned .cheer"))
    one.until(lambda: one.cheering)
    assert one.cheering == [one.member("Massimiliano").piece] and len(one.table.match.log) == actions
    for phone in one.phones:
        if phone.view.get("ask"):
            phone.send(**phone.answer_with(guess))
    page.wait_for(".verdict .right")
    page.look("right")
    page.tap("footer [data-id=vote]")
    page.commit(".ballot")
    page.look("voting")
    assert one.member("Massimiliano").vote and page.errors == []


@SIZES
def test_a_rival_writes_a_letter_which_is_sent_as_the_time_runs_out(party, handset, locale, size):
    one, page = room_with_a_page(party, handset, locale, size, place=0)
    open_options(one, "letters", "own-letters")
    page.wait_for(".choice.huge")
    page.look("throwing")
    page.commit(".choice.huge")
    page.wait_for("[data-kind=declare] .choice")
    page.commit(".choice")
    page.wait_for("textarea")
    page.look("letter")
    start = page.page.input_value("textarea")
    assert "Guest 3" in start
    page.tap("form button")
    assert not one.table.match.state.prompts[0].replies, "the starting line alone is no letter"
    page.page.locator("textarea").press_sequentially("<b>dance</b>")
    rival = one.until(lambda: next((phone for phone in one.phones if phone.view.get("ask")), None))
    rival.send(**rival.answer_with(text="I can cook."))
    page.let_pass(44_000)
    one.until(lambda: kind_up(one) == "pick")
    one.driver.await_turn()
    assert f"{start}<b>dance</b>" in words_on(one.driver) and page.errors == []


@SIZES
def test_the_reader_gets_both_letters(party, handset, locale, size):
    one, page = room_with_a_page(party, handset, locale, size, place=1, count=4)
    open_options(one, "letters", "own-letters", "read-aloud")
    one.play_until(lambda: kind_up(one) == "letter")
    page.wait_for(".pinned .cheer")
    page.look("cheering")
    for phone in one.phones[:2]:
        one.asked(phone, "letter")
        phone.send(**phone.answer_with(text=LONG_WORDS[:160]))
    page.wait_for("[data-kind=read]")
    page.look("reading")
    assert page.page.inner_text(".paper").count(LONG_WORDS[:160]) == 2
    page.commit(".choice")
    assert kind_up(one) == "pick" and page.errors == []


@SIZES
def test_a_guest_sends_a_card_and_an_iphones_photo_and_as_the_host_approves_them(
    party, handset, locale, size
):
    one, page = room_with_a_page(party, handset, locale, size, place=5)
    book, member = one.evening.guest_book, one.member("Massimiliano")
    assert not page.has("footer button")
    book.change(takes_cards=True, takes_photos=True)
    one.evening.change(host=member.id)
    one.set_up("forfeits")
    one.driver.choose("start", "next")
    page.tap("footer [data-id=write]")
    page.look("write")
    page.tap("[data-id=quiz]")
    page.page.fill("[name=words]", "Who <i>hosts</i>?")
    for name in ("right", "wrong_1"):
        page.page.fill(f"[name={name}]", "Me")
    page.look("write-quiz")
    page.tap("form button")
    page.wait_for("#notice:not(:empty)")
    page.page.fill("[name=wrong_1]", "Anna")
    page.tap("form button")
    page.tap("[data-id=task]")
    page.page.fill("[name=words]", "<img src=x> Hop like {holder}")
    page.look("write-task")
    page.tap("form button")
    one.until(lambda: page.page.locator(".sent").count() == 2)
    page.look("written")
    page.tap("aside .pinned button")
    page.tap("footer [data-id=photo]")
    page.look("photo")
    with page.page.expect_file_chooser() as choosing:
        page.tap("[data-id=take]")
    choosing.value.set_files(HEIC)
    page.wait_for(".portrait")
    page.look("photo-sent")
    assert not one.driver.loop.display.canvas.skins
    page.tap("aside .pinned button")
    page.wait_for("footer [data-count='3']")
    page.look("tray")
    page.tap("footer [data-id=review]")
    for left in (2, 1, 0):
        page.look(f"review-{left}")
        page.tap("[data-id=approve]")
        one.until(lambda left=left: len(book.waiting) == left)
        one.pass_time(0.1)
    page.wait_for(".sent")
    page.look("reviewed")
    assert list(one.driver.loop.display.canvas.skins) == [member.piece]
    page.tap("aside .pinned button")
    one.play_until(lambda: one.table.sideshow and one.table.sideshow.guest_card)
    page.wait_for("footer [data-id=take_down]")
    one.driver.await_turn()  # The host is offered that while the card is still in the air.
    page.look("words-up")
    assert "<img src=x> Hop like {holder}" in words_on(one.driver)
    page.tap("footer [data-id=take_down]")
    one.until(lambda: len(book.record.cards) == 1)
    one.driver.await_turn()
    assert "Hop like" not in words_on(one.driver) and kind_up(one) == "card" and page.errors == []


def test_the_audience_of_partners_sees_the_board_and_no_hand(party, handset):
    one, page = room_with_a_page(party, handset, "en-GB", USUAL, place=4, count=5)
    one.set_up("partners")
    one.driver.choose("start", "next")
    page.wait_for(".map .board")
    page.look("watching")
    page.tap("footer .cheer")
    one.until(lambda: one.cheering)
    assert not page.has(".card") and page.errors == []


def test_a_piece_on_the_podium_stands_at_the_end_of_the_map_and_the_others_can_still_throw(tab):
    squares = [[0, 0, "#fff", ""], [100, 0, "#fff", ""]]
    track = {"width": 100, "height": 0, "squares": squares, "roads": [[0, 1]]}
    rows = [{"piece": "fox", "text": "Anna", "value": 2, "top": 2, "note": "🥇", "active": False}]
    tab.hear(race_view("Throw") | {"track": track, "rows": rows})
    assert tab.errors == [] and "100px" in tab.page.get_attribute(".track image", "style")
    assert tab.has(".choice")


def test_a_card_and_a_photo_can_be_removed_once_the_host_has_turned_them_off(party, handset):
    one, page = room_with_a_page(party, handset, "en-GB", SMALL, place=1, count=2)
    book, member = one.evening.guest_book, one.member("Massimiliano")
    book.change(takes_cards=True, takes_photos=True)
    book.write(member, "task", "Hop", ())
    book.send_photo(member, portrait(1))
    book.change(takes_cards=False, takes_photos=False)
    for tool, remove in (("write", ".bin"), ("photo", "[data-id=remove]")):
        page.tap(f"footer [data-id={tool}]")
        page.wait_for("aside p:has-text('has turned')")
        page.look(f"{tool}-off")
        assert not page.has("[data-id=take], [data-id=task]")
        page.tap(f"aside {remove}")
        one.until(lambda: not page.has("aside p"))
    assert book.everything == [] and not page.has("footer button") and page.errors == []
