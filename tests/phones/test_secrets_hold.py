"""Properties of whole evenings, with answers, commands, undo, arrivals, departures, restarts and phones."""

import random
from contextlib import contextmanager

import pytest

from game.arcade.input.buttons import Button
from game.engine.records import replace
from game.rules.partners.board import SEATS, partner_of
from game.rules.partners.state import PartnersState
from game.rules.people import LEVELS, Comfort, strictest
from game.rules.race.comparing import AnswerBlind
from tests.support.evening import Evening
from tests.support.screen import words_on
from tools.tour import set_limits

pytestmark = pytest.mark.usefixtures("tireless")
NO_LIMITS = {"stay_together": False, "skip_kisses": False, "level": "daring"}
EVERYTHING = {"answer", "command", "undo", "arrival", "departure", "restart"}


def any_limits(chance):
    return {
        "stay_together": chance.random() < 0.4,
        "skip_kisses": chance.random() < 0.5,
        "level": chance.choice(LEVELS),
    }


def other_secrets(state, seat, chance):
    """A state that this seat could not tell from the real one."""
    state = replace(state, seed=chance.getrandbits(32))
    if not isinstance(state, PartnersState):
        queue = (
            replace(step, given=tuple((who, chance.randrange(len(step.answers))) for who, _ in step.given))
            if isinstance(step, AnswerBlind)
            else step
            for step in state.queue
        )
        strangers = tuple((Comfort(**any_limits(chance), key="stranger"),) for _ in state.comforts)
        comforts = tuple(own + more for own, more in zip(state.comforts, strangers, strict=True))
        return replace(state, queue=tuple(queue), comforts=comforts)
    unseen = [*state.stock, *(card for other in SEATS if other != seat for card in state.hands[other])]
    known = (seat, *([partner_of(seat)] if seat is not None and state.standing.turn is not None else ()))

    def redealt(piles):
        return tuple(
            pile if n == seat else tuple(chance.choice(unseen) for _ in pile) for n, pile in enumerate(piles)
        )

    gifts = tuple(
        gift and (gift if n in known else chance.choice(unseen)) for n, gift in enumerate(state.gifts)
    )
    stock = tuple(chance.sample(state.stock, len(state.stock)))
    return replace(
        state, hands=redealt(state.hands), discards=redealt(state.discards), gifts=gifts, stock=stock
    )


@contextmanager
def with_other_secrets(evening, seat):
    match, real = evening.table.match, evening.table.match.state
    match.state = other_secrets(real, seat, evening.secret)
    yield
    match.state = real


def fresh_view(evening, phone):
    evening.send(phone, type="speak", language="en")
    return {key: value for key, value in phone.view.items() if key not in ("game", "left")}


def the_room_is_given(evening):
    """The board, the log, and what the menu says of Undo."""
    scene, session = evening.scene, evening.games.session
    if not scene.asking or evening.table.pack.id != "partners" or evening.table.needs_peeks:
        scene.on_top()
    scene.guard.open()
    lines = [(line.text, line.help) for line in scene.pause_menu().lines()]
    return words_on(evening.driver), session.log(scene.director.events_shown), lines


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("game", "seed", "steps"),
    [("coppie", 3, 66), ("partners", 1, 33), ("venner", 1, 33), ("oca", 1, 33)],
)
def test_nothing_that_others_are_given_depends_on_who_passed_or_on_what_is_hidden(
    party, monkeypatch, tmp_path, game, seed, steps
):
    """The same evening twice, in which other people say no, and other cards lie in the hidden places."""

    def recording(secret):
        monkeypatch.setenv("TABELLONE_HOME", str(tmp_path / str(secret)))
        random.seed(0)
        evening, given = Evening(party, game, seed, secret), []

        def look(outsiders_only=False):
            asked = evening.scene.prompt.seats if outsiders_only else ()
            with with_other_secrets(evening, None):
                given.append(the_room_is_given(evening))
            for phone in evening.phones.values():
                if (seat := phone.view.get("seat")) not in asked:
                    with with_other_secrets(evening, seat):
                        given.append(fresh_view(evening, phone))
            for phone in evening.phones.values():  # Each may have been sent a hand that is not real.
                fresh_view(evening, phone)

        evening.while_others_answer = lambda: look(outsiders_only=True)
        for _ in range(steps):
            evening.step()
            look()
        assert evening.happened >= EVERYTHING | ({"no to card", "no to swap"} if game == "coppie" else set())
        return given

    for one, other in zip(recording(1), recording(2), strict=True):
        assert one == other


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("game", "seed", "steps"),
    [("coppie", 1, 82), ("partners", 2, 41), ("venner", 2, 41), ("oca", 2, 41)],
)
def test_no_limit_is_seen_or_loosened_except_by_its_owner(party, game, seed, steps):
    evening = Evening(party, game, seed)
    chance, by_phone, by_sign = evening.chance, {}, {}
    in_force = {}
    """For each seat of the game under way, what each phone or sign has set there."""

    def on_a_phone():
        name, limits = chance.choice(list(evening.phones)), any_limits(chance)
        phone = evening.phones[name]
        evening.send(phone, type="limit", **limits)
        if phone.view["comfort"]:
            assert game == "coppie" and phone.view["comfort"] == limits
            by_phone.setdefault(name, [NO_LIMITS]).append(limits)
            in_force.setdefault(phone.view["seat"], {})[name] = Comfort(**limits)

    def at_the_tv():
        seats = [one.seat for one in evening.table.present if not evening.table.on_a_phone(one.seat)]
        if game != "coppie" or not seats:
            return
        seat, sign, strict = (
            chance.choice(seats),
            chance.choice((Button.UP, Button.LEFT)),
            chance.random() < 0.5,
        )
        with evening.menu():
            evening.driver.choose("comfort")
            set_limits(evening.driver, f"seat-{seat}", *["comfort.no_kisses"] * strict, sign=sign)
        by_sign[seat] = in_force.setdefault(seat, {})[sign] = Comfort(skip_kisses=strict)

    for _ in range(steps):
        table, names = evening.table, [person.name for person in evening.table.people]
        seed_before = table.match.state.seed
        evening.step(on_a_phone, at_the_tv)
        table = evening.table
        if table.match.state.seed != seed_before:  # A new game, with the same people in other seats.
            by_name = {names[seat]: limits for seat, limits in in_force.items() if seat < len(names)}
            in_force = {one.seat: by_name[one.name] for one in table.people if one.name in by_name}
        in_force = {seat: limits for seat, limits in in_force.items() if seat < len(table.people)}
        for seat, limits in in_force.items():
            holding = strictest(table.comforts(seat))
            assert strictest([holding, *limits.values()]) == holding
        for name, phone in evening.phones.items():
            assert phone.view["comfort"] in [None, *by_phone.get(name, [NO_LIMITS])]
        public = the_room_is_given(evening), [fresh_view(evening, one) for one in evening.phones.values()]
        if game != "partners":
            with with_other_secrets(evening, None):
                views = [fresh_view(evening, one) for one in evening.phones.values()]
                assert (the_room_is_given(evening), views) == public
    assert evening.happened >= EVERYTHING and bool(by_phone) == bool(by_sign) == (game == "coppie")
