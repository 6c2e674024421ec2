"""The loader's thread takes turns with the frames."""

import threading
from dataclasses import dataclass

import pygame
import pytest

from game.arcade.backstage import Backstage, aside, at_once, pause
from game.arcade.graphics.canvas import Canvas, Sprite


@pytest.fixture
def backstage():
    yield (backstage := Backstage())
    backstage.close()


def result_of(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def test_it_works_between_frames_and_never_during_one(backstage):
    in_a_frame, seen = [True], []

    def endless():
        while True:
            seen.append(in_a_frame[0])
            pause()

    backstage.order(at_once(endless))
    for _ in range(20):
        sum(range(300_000))  # Long enough for Python to offer another thread a turn.
        in_a_frame[0] = False
        backstage.rest(0.006)
        in_a_frame[0] = True
    assert seen and not any(seen)


def test_what_is_done_aside_goes_on_during_a_frame_and_what_follows_does_not(backstage):
    begun, go, finished, after = threading.Event(), threading.Event(), threading.Event(), []

    def work():
        with aside():
            begun.set()
            go.wait()
            finished.set()
        after.append(True)

    order = backstage.order(at_once(work))
    while not begun.is_set():
        backstage.rest(0.005)
    go.set()
    assert finished.wait(30) and not after
    result_of(backstage.wait_for(order))
    assert after


def test_it_gets_on_even_if_no_frame_ever_rests(backstage):
    order = backstage.order(at_once(sum, [1, 2]))
    for _ in range(5000):
        backstage.begin_frame()
    assert order.done and order.result() == 3 and backstage.held_up > 0


def test_a_long_order_does_not_keep_a_short_one_waiting(backstage):
    def endless():
        while True:
            yield

    backstage.order(endless())
    assert result_of(backstage.run(at_once(len, "short"))) == 5


def test_a_fault_reaches_whoever_waits_and_the_loader_carries_on(backstage):
    with pytest.raises(ZeroDivisionError):
        result_of(backstage.run(at_once(divmod, 1, 0)))
    assert result_of(backstage.run(at_once(divmod, 7, 2))) == (3, 1)


def test_work_that_nobody_waits_for_any_more_is_unwound(backstage):
    story = []

    def endless():
        try:
            story.append("begun")
            while True:
                pause()
        finally:
            story.append("unwound")

    waiting = backstage.run(at_once(endless))
    while not story:
        next(waiting)
    waiting.close()
    result_of(backstage.run(at_once(story.append, "next")))
    assert story == ["begun", "unwound", "next"]


@dataclass(frozen=True)
class Slow(Sprite):
    """As wide as its skin says. It stops half way until it may go on."""

    name: str
    half_way: threading.Event
    go_on: threading.Event

    def render(self, canvas):
        width = canvas.skins[self.name]
        with aside():
            self.half_way.set()
            self.go_on.wait()
        return pygame.Surface((width, 1))


@dataclass(frozen=True)
class Faulty(Sprite):
    def render(self, canvas):
        raise LookupError


@pytest.fixture
def canvas():
    yield (canvas := Canvas(pygame.Surface((192, 108)), live=True))
    canvas.backstage.close()


def test_a_sprite_whose_skin_changes_while_it_is_made_is_made_again(canvas):
    sprite = Slow("fox", threading.Event(), threading.Event())
    canvas.reskin({"fox": 10})
    while not sprite.half_way.is_set():
        assert not canvas.expect(sprite)
        canvas.begin_frame()
    canvas.reskin({"fox": 20})
    sprite.go_on.set()
    while not canvas.expect(sprite):
        canvas.begin_frame()
    assert canvas.picture(sprite).width == 20


def test_a_fault_in_a_sprite_that_was_ordered_is_raised_in_a_frame(canvas):
    canvas.expect(Faulty())
    with pytest.raises(LookupError):
        for _ in range(5000):
            canvas.begin_frame()
