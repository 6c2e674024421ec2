"""A seeded evening at the real console, in which anything may happen next."""

import random
import re
from contextlib import contextmanager, suppress
from itertools import cycle

from game.arcade.input.buttons import Button
from game.engine.protocol import Refused
from game.rules.host import HandOver, Rename, SkipTurn
from game.rules.partners.host import PutPiece, free_places
from game.rules.race.host import Join, Leave, PutToken, SetSwapRule
from game.scenes.front.lobby import LobbyScreen
from game.scenes.phones.overlay import PhonesOverlay
from game.scenes.phones.seat_question import SeatQuestion
from game.scenes.play.scene import TableScene
from game.table.seating import free_piece
from tests.support.scenario import party as arriving

PLAYERS = {"coppie": "Anna+Bo,Carla+Dan,Eva+Finn", "venner": "Anna,Bo,Carla", "oca": "Anna,Bo,Carla"}
FLAGS = ("--speed", "instant")


class Evening:
    """`chance` decides all that the room sees. `secret` decides who says no, and nothing else."""

    def __init__(self, party, game, seed, secret=0):
        self._party, self.chance, self.secret = party, random.Random(seed), random.Random(secret)
        players = PLAYERS.get(game, "Anna,Bo,Carla,Dan")
        self.one = party("play", game, "--players", players, "--seed", str(seed), *FLAGS)
        *with_phones, _ = re.split("[,+]", players)
        self.phones = {name: self.one.seat(name) for name in with_phones}
        self.driver.choose("done")
        self.names = (f"UnseatedPerson {n}" for n in range(1000))
        self.happened, self._to_come = set(), []
        self._speaks_up = cycle((secret % 2 == 0, secret % 2 == 1, True))
        self.while_others_answer = lambda: None
        self.settle()

    @property
    def driver(self):
        return self.one.driver

    @property
    def games(self):
        return self.driver.flow.games

    @property
    def table(self):
        return self.one.table

    @property
    def scene(self):
        return self.driver.top(TableScene)

    def phone_at(self, seat):
        return next((phone for phone in self.phones.values() if phone.view.get("seat") == seat), None)

    def settle(self):
        self.one.pass_time(0.9)
        if self.games.finished:
            self.start_again()

    def step(self, *more):
        """One thing happens. `more` are further things that may."""
        if not self._to_come:
            self._to_come = [self.answer] * 22 + [self.command] * 4 + [self.undo, self.undo, *more * 4]
            self._to_come += [self.arrival, self.departure, self.restart, self.arrival, self.start_again]
            self._to_come[:-1] = self.chance.sample(self._to_come[:-1], len(self._to_come) - 1)
        chosen = self._to_come.pop(0)
        self.happened.add(chosen.__name__)
        chosen()
        self.settle()

    def send(self, phone, **message):
        """With the game's clock standing still, until it has been acted on and answered."""
        phone.send(**message)
        for _ in range(2):
            self.one.reply(phone, lambda: phone.send("ping"), "pong")
            for _ in range(2 + len(self.phones) // 2):
                self.driver.loop.update(0)

    def answer(self):
        scene = self.scene
        prompt = scene.prompt if scene.asking else None
        if prompt and "pass" in [option.id for option in prompt.options] and self.chance.random() < 0.6:
            self._say_no(prompt)
        elif prompt and self.table.asks_several_devices(prompt):
            for seat in prompt.seats:
                self._answer_as(seat, prompt, prompt.options[0].id)
        elif phone := next((phone for phone in self.phones.values() if phone.plain_move()), None):
            self.send(phone, **phone.plain_move())
        elif scene.guard.ready:
            self.driver.play_a_press()

    def _say_no(self, prompt):
        self.happened.add(f"no to {prompt.kind}")
        refuser, *others = self.secret.sample(prompt.seats, len(prompt.seats))
        if not self.table.asks_several_devices(prompt):
            self._answer_as(refuser, prompt, "pass")
            return
        if next(self._speaks_up):  # Otherwise they all keep silent.
            self._answer_as(refuser, prompt, "pass")
            for seat in others[: self.secret.randrange(len(others) + 1)]:
                self._answer_as(seat, prompt, self.secret.choice(prompt.options).id)
        self.one.pass_time(0.9)
        self.while_others_answer()
        self.one.pass_time(prompt.seconds)

    def _answer_as(self, seat, prompt, option):
        if prompt not in self.table.view().prompts:
            return
        if phone := self.phone_at(seat):
            self.send(phone, **phone.answer_with(option))
        else:
            self.table.act(self.table.answer_from(seat, prompt, option))
            self.scene.drop_closed_prompts()

    @contextmanager
    def menu(self):
        self.driver.press(Button.PAUSE)
        with suppress(Refused):
            yield
        self.driver.loop.stage.pop_overlays()

    def command(self):
        chance, standing = self.chance, self.table.view().standing
        seat, name = chance.choice(self.table.present).seat, next(self.names)
        commands = [SkipTurn(), Rename(seat, self.table.people[seat].person, name, name)]
        if self.table.pack.id == "partners":
            origin = standing.position[seat][0]
            end = chance.choice(free_places(standing.position, seat, origin, self.table.view().variant))
            bot = not standing.people[seat].bot and sum(one.bot for one in standing.people) < 2
            commands += [HandOver(seat, bot), PutPiece(seat, origin, end)]
        else:
            # Just behind another, so that they meet.
            token, other = chance.sample(standing.tokens, 2)
            commands += [PutToken(token.id, max(0, other.square - chance.randint(1, 4)))] * 3
            commands.append(SetSwapRule(chance.choice(("on", "once"))))
        with self.menu():
            self.table.act(chance.choice(commands))

    def undo(self):
        if self.games.session.undoable:
            self.games.session.undo()
            self.games.exits().rewound()

    def arrival(self):
        """Somebody new opens the page, and asks for any seat that is going."""
        name, table = next(self.names), self.table
        if table.pack.couples:
            piece = free_piece(token.piece for token in table.view().standing.tokens)
            with self.menu():
                table.act(Join(arriving(*[name, next(self.names)][: self.chance.randint(1, 2)], piece=piece)))
        self.phones[name] = phone = self.one.join(name)
        if places := phone.view["places"]:
            self.send(phone, type="sit", place=self.chance.choice(places)["id"])
            self.one.pass_time(0.9)
        if self.driver.showing(SeatQuestion):
            self.driver.press(self.chance.choice((Button.CONFIRM, Button.BACK)))

    def departure(self):
        if self.table.pack.couples and len(self.table.present) > 5:
            with self.menu():
                self.table.act(Leave((self.chance.choice(self.table.present).seat,)))
        elif len(self.phones) > 1:
            name = self.chance.choice(list(self.phones))
            self.one.room.remove(next(one.device for one in self.one.room.guests if one.name == name))
            self.phones.pop(name).close()

    def restart(self):
        self.one = self._party("resume", *FLAGS)
        self.phones = {name: self._back(phone.token) for name, phone in self.phones.items()}

    def _back(self, token):
        phone = self.one.bring_back(token)
        phone.token = token
        return phone

    def start_again(self):
        self.games.seed = self.chance.randrange(1000)
        self.games.exits().restart()
        if self.driver.showing(LobbyScreen):
            self.driver.choose("start", "next")
        assert not self.driver.showing(PhonesOverlay)
        self.one.pass_time(0.9)
