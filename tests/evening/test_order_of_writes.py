"""What a kill or a failed write leaves of a party's files."""

import errno
import os
import shutil
from threading import Event

import pytest

from game.arcade.input.buttons import Button
from game.scenes.phones.seat_question import SeatQuestion
from game.storage.writer import Writer

EIGHT = ",".join(f"P{number}" for number in range(8))


def files_with(home, word):
    return [file.name for file in home.rglob("*") if file.is_file() and word.encode() in file.read_bytes()]


def forget(party, label):
    party.card_of(label)
    party.driver.choose("forget", "yes")
    party.driver.wait(0.1)


@pytest.mark.exhaustive
def test_a_kill_after_any_write_at_a_games_end_keeps_its_stars_and_who_goes_first(
    gather, home, tmp_path, monkeypatch
):
    def outlook():
        return party.stars, [unit[0].label for unit in party.set_up("oca").seats]

    party = gather("party", "--players", EIGHT, "--seed", "1")
    party.play()
    party.start("oca")
    party.play_until(lambda: party.table.view().standing.round)
    party.driver.press(Button.PAUSE)
    party.driver.choose("host", "last_round")
    writer, disk_answers, left_by_kills = party.driver.flow.games.saves.writer, Event(), []

    def submit(key, job):
        def write_and_copy():
            job()
            left_by_kills.append(shutil.copytree(home, tmp_path / f"kill-{len(left_by_kills)}"))

        Writer.submit(writer, key, write_and_copy)

    # The disk is so slow that it does nothing until the console waits for it.
    writer.flush()
    writer.submit("slow disk", disk_answers.wait)
    monkeypatch.setattr(writer, "submit", submit)
    monkeypatch.setattr(writer, "flush", lambda: (disk_answers.set(), Writer.flush(writer)))
    party.back_to_the_game()
    party.play_until()
    party.leave_the_ending()
    writer.flush()
    expected = outlook()
    gather()

    assert len(left_by_kills) >= 3
    for folder in left_by_kills[:4]:
        monkeypatch.setenv("TABELLONE_HOME", str(folder))
        party = gather("resume")
        if party.driver.flow.games.session:
            party.play_until()
            party.leave_the_ending()
        assert outlook() == expected
        party.evening.file.make_sure()
        assert not list(folder.glob("saves/*"))


def test_half_written_files_do_not_outlast_the_next_write(gather, home):
    gather("party", "--players", "Anna,Bo,Carla").start("oca")
    gather()
    (party_folder,), (game,) = home.glob("parties/*"), home.glob("saves/*")
    for number, save in enumerate(game.glob("*.json")):
        save.rename(game / f".000001.json.half{number}")
    shutil.copy(party_folder / "party.json", party_folder / ".party.json.half")
    shutil.copy(home / "people.json", home / ".people.json.half")
    forget(gather("resume"), "Carla")
    gather()
    assert not files_with(home, "Carla")


def test_somebody_who_is_forgotten_while_the_disk_is_full_goes_when_it_has_room(gather, home, monkeypatch):
    def is_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    party = gather("party", "--players", "Anna,Bo,Carla", "--seed", "1")
    party.play()
    party.evening.file.make_sure()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", is_full)
        forget(party, "Carla")
        assert party.evening.file.make_sure()
    assert sorted(files_with(home, "Carla")) == ["party.json", "people.json"]
    party.driver.wait(4)
    party.evening.file.make_sure()
    assert not files_with(home, "Carla")


def test_somebody_is_forgotten_with_the_phone_that_they_have_replaced(gather, home):
    party = gather("party", "--phones", "--players", "Anna")
    party.arrive("Carla").close()
    party.until(lambda: not party.room.here)
    second = party.join("Carla")
    second.send("sit", place=str(party.member("Carla").id))
    party.until(lambda: party.driver.showing(SeatQuestion))
    party.driver.wait(1)
    party.driver.choose("allow")
    party.until(lambda: second.view.get("me"))
    forget(party, "Carla")
    gather()
    assert not files_with(home, "Carla")


def test_nobody_is_forgotten_while_a_game_may_hold_their_seat(gather):
    party = gather("party", "--players", "Anna,Bo,Carla")
    party.start("oca")
    party.card_of("Carla")
    party.driver.choose("leave", "earlier")
    assert "forget" not in [item.id for item in party.driver.menu.items]
