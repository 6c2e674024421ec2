"""Kills evenings that are played on phones.

Guests on real sockets join, pair up, set limits, rename, leave, come back and play, and the host's phone
works the menus. As at a human pace, each change is on disk before the next is made. A timer sends the kill,
so it can fall anywhere within a change. After `resume` every phone must be let in and shown what it last
had, except that the change under way may be missing.
"""

import random
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.records import replace
from game.language.catalog import Catalog
from game.packs.loader import load_pack
from game.rules.people import LEVELS
from game.rules.race.effects.draw import Perform
from game.storage import evening_record, save_format, seen_cards
from game.storage.evening_record import EveningRecord
from game.storage.files import PARTY_FILE, latest_save, saved_parties
from game.table.evening.stars import stars
from game.table.race.seen import shown_by
from tools.kill_phones import PATIENCE_SECONDS, Dead, Phones
from tools.kill_process import Failure, games_behind, running, saved_party

STAGES = ("the gathering", "the shelf", "a set-up", "a game", "an ending", "the stars", "the finale")
_GATHERING, _SHELF, _SET_UP, _GAME, _ENDING, _STARS, _FINALE = range(len(STAGES))
_STAYING, _MOST_GUESTS = 4, 7
"""The first four are two couples who stay all evening, so that every game can be played."""
_GAMES_AN_EVENING, _MOST_KILLS_AN_EVENING = 3, 16
_SECONDS_BETWEEN_PRESSES = 1.0
_SHARE_OF_CHANGES = 0.1


class Moment(NamedTuple):
    game: int
    stage: int
    steps_later: int
    seconds_later: float


class Evening:
    def __init__(self, home: Path, games: Sequence[str], chance: random.Random) -> None:
        self._home, self._games, self._chance = home, games, chance
        self._ids = [load_pack(game).id for game in games]
        self._stars_after: dict[int, Counter[int]] = {}
        """By the number of games, as they were first seen."""
        self._games_behind = 0
        self._seen: set[str] = set()
        self._names = (f"Guest{number}" for number in range(10**6))
        self._pressed = 0.0
        self._at = (0, _GATHERING)
        self.totals = Counter[str]()
        self._phones = Phones(home, self.totals, lambda: STAGES[self._at[1]])
        self._guests = self._phones.guests

    def play(self, moments: Sequence[Moment]) -> list[str]:
        """Returns the stage in which each kill landed."""
        self._appoint_a_host()
        landed = []
        for moment in (*moments, None):
            # At full speed the stars are over before a phone hears of them.
            is_slow = moment and moment.stage == _STARS and self._at == (moment.game, _ENDING)
            command = ("resume", "--speed", "fast" if is_slow else "instant")
            with running(self._home, command) as self._phones.run:
                try:
                    self._come_back()
                    self._go_on_until(moment)
                    break
                except Dead:
                    self._phones.run.lines(killed=moment is not None)
                    landed.append(STAGES[self._at[1]])
                finally:
                    self._phones.close()
            if saved_party(self._home) is None:
                break
        self._check_the_end()
        return landed

    def _appoint_a_host(self) -> None:
        """That takes a press at the console, which this process cannot be given. So it is put in the file."""
        command = (
            "party",
            "--games",
            ",".join(self._games),
            "--phones",
            "--host",
            "127.0.0.1",
            "--port",
            "0",
        )
        with running(self._home, command) as self._phones.run:
            assert self._phones.run.process.stderr
            said = next((line for line in self._phones.run.process.stderr if "http://127.0.0.1:" in line), "")
            port, self._phones.code = said.rpartition(":")[2].strip(" .\n").split("/#")
            self._phones.port = int(port)
            self._phones.join(next(self._names))
            self._guests[0].phone.close()
        (folder,), party = saved_parties(self._home), self._party
        (folder / PARTY_FILE).write_bytes(evening_record.encode(replace(party, host=party.members[0].id)))

    # Looking.

    @property
    def _party(self) -> EveningRecord:
        return saved_party(self._home) or EveningRecord()

    def _stage(self) -> tuple[int, int]:
        party, view, say = self._party, self._guests[0].phone.view, Catalog("en").say
        number = games_behind(party)
        if party.game:
            return number, _ENDING if len(party.finished) > number else _GAME
        if view.get("games"):
            return number, _SHELF
        if view["screen"] == "keepsake":
            return number, _FINALE
        if view["screen"] == "party" and view["title"] == say("party.title"):
            return (number - 1, _STARS) if number else (0, _GATHERING)
        is_from_the_game = number > self._at[0]
        return (number - 1, _STARS) if is_from_the_game else (number, _SET_UP)

    # What must hold.

    def _come_back(self) -> None:
        self._phones.come_back()
        party = self._party
        if len(party.members) != len(self._guests):
            raise Failure(f"{len(self._guests)} guests are now {[one.name for one in party.members]}")
        if lost := self._seen - seen_cards.read(self._home / seen_cards.FILE).keys():
            raise Failure(f"{len(lost)} seen cards were lost")
        self._check_stars()
        self._phones.until("the phones showed the stars of the finished games", self._phones_show_their_stars)

    def _phones_show_their_stars(self) -> bool:
        party = self._party
        earned = stars(one.played for one in party.finished)
        by_name = {one.name: earned[one.id] for one in party.members}
        shown = (guest.phone.view.get("me") for guest in self._guests)
        return all(by_name[me["name"]] == me["stars"] for me in shown if me)

    def _check_stars(self) -> None:
        """Once a game has been put away its stars never change, and it has paid everybody once."""
        if (party := saved_party(self._home)) is None:
            return
        games = [one.played for one in party.finished]
        before, self._games_behind = self._games_behind, games_behind(party)
        if self._games_behind < before or [one.game for one in games] != self._ids[: len(games)]:
            raise Failure(f"after {before} of {self._games}, the party has {[one.game for one in games]}")
        for number in range(1, len(games) + 1):
            now, earlier = stars(games[:number]), stars(games[: number - 1])
            is_paid_once = all(1 <= now[one.id] - earlier[one.id] <= 5 for one in party.members[:_STAYING])
            is_settled = number <= self._games_behind
            if not is_paid_once or (is_settled and self._stars_after.setdefault(number, now) != now):
                raise Failure(
                    f"the stars after game {number} were {self._stars_after.get(number)}, now {now}"
                )

    def _check_the_end(self) -> None:
        if self._games_behind != len(self._games) or not any(self._home.glob("pictures/*.jpg")):
            raise Failure(f"the party has gone after {self._games_behind} games, or without its picture")
        for file in (one for one in self._home.rglob("*") if one.is_file()):
            if file.name == "errors.log" or b"skip_kisses" in file.read_bytes():
                raise Failure(
                    f"the evening has left {file.relative_to(self._home)}:\n{file.read_text()[:2000]}"
                )
        self.totals["seen cards"] += len(self._seen)

    # What the guests do.

    def _go_on_until(self, moment: Moment | None) -> None:
        steps, timer, last_step = 0, None, time.monotonic()
        try:
            while saved_party(self._home):
                self._check_stars()
                self._at = self._stage()
                is_due = moment and (steps >= moment.steps_later or self._at > moment[:2])
                if moment and is_due and self._at >= moment[:2] and not timer:
                    timer = threading.Timer(moment.seconds_later, self._phones.run.process.kill)
                    timer.start()
                if self._step(waits_for_a_kill=bool(timer)):
                    steps += bool(moment and self._at >= moment[:2])
                    last_step = time.monotonic()
                elif time.monotonic() - last_step > PATIENCE_SECONDS:
                    raise Failure(
                        f"stuck in {STAGES[self._at[1]]}: {[one.phone.view for one in self._guests]}"
                    )
                self._phones.listen()
            self._phones.until("the party's folder went", lambda: not any(self._home.glob("parties/*")))
        finally:
            if timer:
                timer.cancel()

    def _step(self, waits_for_a_kill: bool) -> bool:
        """One message from one phone, if anybody has something to say."""
        chance, stage = self._chance, self._at[1]
        if len(self._guests) < _STAYING:
            self._phones.join(next(self._names))
        elif stage < _GAME and self._make_couples():
            pass
        elif waits_for_a_kill and stage < _FINALE and chance.random() < 0.5:
            self._change_something()
        elif not (self._move() if stage == _GAME else self._press()):
            return False
        elif stage == _GAME and chance.random() < _SHARE_OF_CHANGES:
            self._change_something()
        return True

    def _press(self) -> bool:
        if time.monotonic() - self._pressed < _SECONDS_BETWEEN_PRESSES:
            return False
        self._pressed = time.monotonic()
        self._phones.send(self._guests[0], "steer", key="confirm")
        return True

    def _move(self) -> bool:
        for guest in self._chance.sample(self._guests, len(self._guests)):
            move = guest.phone.plain_move() if guest.phone.view else None
            # A move that met a change of seats was refused, and is made again after a while.
            if move and (move != guest.last_move or time.monotonic() > guest.quiet_until + 2):
                self._note_the_card(move)
                guest.last_move = move
                self._phones.send(guest, **move)
                self.totals["moves"] += 1
                return True
        # An ending that has yet to be saved, or a message that waits for the TV.
        return time.monotonic() - max(one.quiet_until for one in self._guests) > 3 and self._press()

    def _note_the_card(self, move: dict[str, Any]) -> None:
        """A card that a phone has been asked to perform must reach the list."""
        file = self._home / seen_cards.FILE
        with suppress(FileNotFoundError):
            if (save := latest_save(self._home)) is None or "prompt" not in move:
                return
            state: Any = save_format.decode(save.read_bytes()).state
            waiting = getattr(state, "queue", ())[:1]
            if waiting and isinstance(waiting[0], Perform) and state.prompts[0].id == move["prompt"]:
                cards = set(shown_by(waiting[0], {}))
                self._phones.until("a card was listed as seen", lambda: cards <= seen_cards.read(file).keys())
        self._seen |= seen_cards.read(file).keys()

    def _make_couples(self) -> bool:
        members = self._party.members[:_STAYING]
        for number, (guest, one) in enumerate(zip(self._guests, members, strict=False)):
            if not (one.couple or one.asks_for):
                self._phones.send(guest, "change", partner=members[number ^ 1].id)
            elif one.couple and not one.opted_in:
                self._phones.send(guest, "change", opted_in=True)
            else:
                continue
            self._phones.until("a couple was saved", lambda: self._party.members[:_STAYING] != members)
            return True
        return False

    def _change_something(self) -> None:
        chance = self._chance
        guest = chance.choice(self._guests)
        if len(self._guests) < _MOST_GUESTS and chance.random() < 0.25:
            self._phones.join(next(self._names))
        elif guest.facts["gone"] or (guest not in self._guests[:_STAYING] and chance.random() < 0.7):
            self._phones.change(guest, "change", gone=not guest.facts["gone"])
        elif guest in self._guests[:_STAYING] and guest.phone.view.get("comfort") and chance.random() < 0.8:
            limits = {name: chance.random() < 0.5 for name in ("stay_together", "skip_kisses")}
            self._phones.change(guest, "limit", **limits, level=chance.choice(LEVELS))
        else:
            self._phones.change(guest, "change", name=next(self._names))


def _moments(games: int, kills: int, chance: random.Random) -> list[Moment]:
    each_game = (_SHELF, _SET_UP, _GAME, _GAME, _ENDING, _STARS)
    places = [
        (0, _GATHERING),
        *((game, stage) for game in range(games) for stage in each_game),
        (games, _FINALE),
    ]
    most_steps = {_GATHERING: 10, _GAME: 40}
    return sorted(
        Moment(game, stage, chance.randint(0, most_steps.get(stage, 0)), chance.uniform(0, 0.25))
        for game, stage in chance.sample(places, min(kills, len(places)))
    )


def kill_evenings(games: Sequence[str], kills: int, seed: int) -> Counter[str]:
    chance, parts = random.Random(seed), Counter[str]()
    while parts.total() < kills:
        listed = chance.sample(games, min(_GAMES_AN_EVENING, len(games)))
        print(f"party --phones --games {','.join(listed)}", end=": ", flush=True)
        moments = _moments(len(listed), min(_MOST_KILLS_AN_EVENING, kills - parts.total()), chance)
        with tempfile.TemporaryDirectory() as folder:
            evening = Evening(Path(folder), listed, random.Random(chance.random()))
            parts.update(landed := evening.play(moments))
        figures = ", ".join(f"{count} {what}" for what, count in evening.totals.items())
        print(f"{len(landed)} kills, {figures}", flush=True)
    return parts
