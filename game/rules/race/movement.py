"""Moving the active token along the track."""

from game.engine.prompts import Option, Prompt, Subject
from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.finish import arrive
from game.rules.race.meetings import is_turned_away
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import Effect, Step, ask
from game.rules.race.track import Route

PRIZE_ICON = "prize.icon"
"""The key under which a pack's strings have it."""


class Moved(TokenEvent, tag="moved"):
    path: tuple[int, ...]
    """Every square stepped on, after the one it left."""
    bounced: bool
    backwards: bool = False
    """From its first step."""
    left: int = 0
    """The steps that are still to come, after a fork or a stop on the way."""
    before: int = 0
    """The steps of the same walk that came before these."""

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token_on(self.token, self.path[-1])

    def line(self, standing: RaceStanding) -> Text | None:
        if self.left:
            return None
        key = "news.bounced" if self.bounced else "news.went_back" if self.backwards else "news.moved"
        return self.say(key, standing, count=self.before + len(self.path), square=self.path[-1])


class Overshot(TokenEvent, tag="overshot"):
    """The token stays put, because it would have passed the finish."""

    news = "news.overshot"


class Jumped(TokenEvent, tag="jumped"):
    square: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token_on(self.token, self.square)

    def line(self, standing: RaceStanding) -> Text:
        return self.say("news.jumped", standing, square=self.square)


class Landed(TokenEvent, tag="landed"):
    square: int
    kind: str


class Land(Step, tag="land"):
    """The square under the token acts."""

    def run(self, draft: Draft) -> None:
        token, race = draft.token, draft.race
        if token.place is None and not is_turned_away(draft, token):
            kind = race.track.kinds[token.square]
            draft.emit(Landed(token.id, token.square, kind))
            if effects := race.kinds[kind]:
                draft.do_next(*effects)


def walk(draft: Draft, steps: int, then: tuple[Step, ...]) -> None:
    """Walks the active token. The steps in `then` follow if it has moved and the game goes on."""
    token, race = draft.token, draft.race
    if token.place is not None:
        return
    if not (routes := race.track.routes(token.square, steps, race.finish)):
        if steps > 0:
            draft.emit(Overshot(token.id))
    elif steps > 0 and race.has_stops:
        draft.do_next(Stride(token.square, steps, then))
    else:
        _follow(draft, routes[0], steps < 0, then)


def _follow(draft: Draft, route: Route, backwards: bool, then: tuple[Step, ...], walked: int = 0) -> None:
    draft.backwards = backwards or route.bounced
    draft.emit(Moved(draft.token.id, route.path, route.bounced, backwards, before=walked))
    arrive(draft, then)


class Fork(Subject, tag="fork"):
    square: int
    steps: int
    """That are left to walk."""


class Way(Subject, tag="way"):
    square: int
    """The first on it."""
    to_go: int | None
    """The fewest steps from the fork to the prize, or else to the finish, if this way leads there."""


class Passing(TokenEvent, tag="passing"):
    """A square is about to act on a token that has walked onto it."""

    square: int


class Stride(Step, tag="stride"):
    """Walks forwards to the next fork, or to a square that acts on those who pass, or to the end."""

    start: int
    steps: int
    then: tuple[Step, ...]
    walked: int = 0

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        # Something on the way, or the host, may have put an end to the walk.
        if token.square != self.start or not token.racing or token.held:
            return None
        if not self.steps:
            arrive(draft, self.then)
        elif len(ways := self._ways(draft, self.start, self.steps)) > 1:
            question = text("prompt.way", couple=draft.standing.name_of(token))
            options = (self._option(draft, square) for square in ways)
            return ask("way", token.seats, question, *options, subject=Fork(self.start, self.steps))
        else:
            self._set_off(draft, ways[0])
        return None

    def answer(self, draft: Draft, option: Option) -> None:
        assert isinstance(option.subject, Way)
        self._set_off(draft, option.subject.square)

    def _ways(self, draft: Draft, square: int, steps: int) -> list[int]:
        """Under `finish: stay`, a way that is too short for these steps is closed."""
        track, finish = draft.race.track, draft.race.finish
        return [
            onward
            for onward in track.successors[square]
            if steps == 1 or finish != "stay" or track.routes(onward, steps - 1, finish)
        ]

    def _option(self, draft: Draft, square: int) -> Option:
        track, prize = draft.race.track, draft.standing.prize
        target = track.goal if prize is None else prize
        steps = None if target is None else track.steps_to(target)[square] + 1
        if steps is None or steps > len(track.successors):
            return Option(f"square-{square}", text("way.to", square=square), Way(square, None))
        icon = text("way.finish" if prize is None else PRIZE_ICON)
        return Option(f"square-{square}", text("way.towards", icon=icon, count=steps), Way(square, steps))

    def _set_off(self, draft: Draft, first: int) -> None:
        race, path = draft.race, [first]
        while (left := self.steps - len(path)) and not _on_passing(draft, path[-1]):
            if len(ways := self._ways(draft, path[-1], left)) != 1:
                break
            path.append(ways[0])
        here = path[-1]
        if here == race.track.goal:
            beyond = race.track.routes(here, left, race.finish) if left else ()
            rest = beyond[0] if beyond else Route(())
            _follow(draft, Route((*path, *rest.path), rest.bounced), False, self.then, self.walked)
            return
        draft.backwards = False
        draft.emit(Moved(draft.token.id, tuple(path), False, left=left, before=self.walked))
        if effects := _on_passing(draft, here):
            draft.emit(Passing(draft.token.id, here))
        draft.do_next(*effects, Stride(here, left, self.then, self.walked + len(path)))


def _on_passing(draft: Draft, square: int) -> tuple[Effect, ...]:
    race = draft.race
    if square == race.track.goal:
        return ()
    own = race.passing.get(race.track.kinds[square], ())
    return own + race.prize.effects if race.prize and square == draft.standing.prize else own


def jump(draft: Draft, square: int, then: tuple[Step, ...]) -> None:
    token = draft.token
    if token.racing and square != token.square:
        draft.backwards = draft.race.track.to_go[square] > draft.to_go(token)
        draft.emit(Jumped(token.id, square))
        arrive(draft, then)
