"""Moving the active token along the track."""

from game.engine.prompts import Option, Prompt
from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.finish import arrive
from game.rules.race.meetings import is_turned_away
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import Step, ask
from game.rules.race.track import Route


class Moved(TokenEvent, tag="moved"):
    path: tuple[int, ...]
    """Every square stepped on, after the one it left."""
    bounced: bool
    backwards: bool = False
    """From its first step."""

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token_on(self.token, self.path[-1])

    def line(self, standing: RaceStanding) -> Text:
        key = "news.bounced" if self.bounced else "news.went_back" if self.backwards else "news.moved"
        return self.say(key, standing, count=len(self.path), square=self.path[-1])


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
        token = draft.token
        if token.racing and not is_turned_away(draft, token):
            kind = draft.race.track.kinds[token.square]
            draft.emit(Landed(token.id, token.square, kind))
            draft.do_next(*draft.race.kinds[kind])


def walk(draft: Draft, steps: int, then: tuple[Step, ...]) -> None:
    """Walks the active token. The steps in `then` follow if it has moved and the game goes on."""
    token, race = draft.token, draft.race
    if not token.racing:
        return
    routes = race.track.routes(token.square, steps, race.finish)
    if len(routes) > 1:
        draft.do_next(ChooseWay(steps, then))
    elif routes:
        _follow(draft, routes[0], steps < 0, then)
    elif steps > 0:
        draft.emit(Overshot(token.id))


def _follow(draft: Draft, route: Route, backwards: bool, then: tuple[Step, ...]) -> None:
    draft.backwards = backwards or route.bounced
    draft.emit(Moved(draft.token.id, route.path, route.bounced, backwards))
    arrive(draft, then)


class ChooseWay(Step, tag="choose_way"):
    """A walk can end on several squares, and the player says on which."""

    steps: int
    then: tuple[Step, ...]

    def run(self, draft: Draft) -> Prompt | None:
        routes = self._routes(draft)
        if len(routes) < 2:  # The host has put the token somewhere else.
            walk(draft, self.steps, self.then)
            return None
        options = (Option(id, text("play.square", square=route.path[-1])) for id, route in routes.items())
        question = text("prompt.way", couple=draft.standing.name_of(draft.token))
        return ask("way", draft.token.seats, question, *options)

    def answer(self, draft: Draft, option: Option) -> None:
        _follow(draft, self._routes(draft)[option.id], self.steps < 0, self.then)

    def _routes(self, draft: Draft) -> dict[str, Route]:
        routes = draft.race.track.routes(draft.token.square, self.steps, draft.race.finish)
        return {f"square-{route.path[-1]}": route for route in routes}


def jump(draft: Draft, square: int, then: tuple[Step, ...]) -> None:
    token = draft.token
    if token.racing and square != token.square:
        draft.backwards = draft.race.track.to_go[square] > draft.to_go(token)
        draft.emit(Jumped(token.id, square))
        arrive(draft, then)
