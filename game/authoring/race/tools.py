"""Checking and simulating a race."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from game.authoring.family import AuthorsTools, Experiment, Tally
from game.authoring.race.stand_ins import friends_answers, quiz_answer
from game.authoring.race.traps import endless_turns
from game.engine.protocol import Event, Refused
from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.packs.race.pack import RacePack
from game.problems import Problem
from game.rules.race.draft import leaves_no_choice
from game.rules.race.host import PutToken
from game.rules.race.movement import Jumped, Moved
from game.table.race.table import RaceTable


class RaceTools(AuthorsTools[RacePack]):
    def flaws(self) -> Iterable[Problem]:
        return endless_turns(self.pack)

    def flags(self) -> set[str]:
        cards = [card for deck in self.pack.deck_cards.values() for card in deck.cards]
        agrees, quizzes = any(card.questions for card in cards), any(card.answer_keys for card in cards)
        return {"heatmap", *["agree"] * agrees, *["correct"] * quizzes}

    def sides(self, experiment: Experiment, catalog: Catalog) -> list[str]:
        if self.pack.endings:
            return [catalog.say("simulate.everybody")]
        say = self.pack.catalog(catalog.code).say
        return [say("couple.title", number=n + 1) for n in range(experiment.players)]

    def play(self, table: RaceTable, experiment: Experiment, number: int) -> Tally:
        match, forced = table.match, 0
        while prompts := match.state.prompts:
            kind = prompts[0].kind
            if len(prompts) == 1 and leaves_no_choice(prompts[0]):
                match.state, events, answered = table.rules.apply_forced(match.state)
                table.events += events
                forced += answered
            elif experiment.agree is not None and kind in ("answer", "judge"):
                for answer in friends_answers(prompts, experiment.agree, match.state.seed):
                    table.act(answer)
            elif experiment.correct is not None and kind in ("quiz", "quiz_for_all", "verdict"):
                table.act(quiz_answer(match.state, experiment.correct))
            else:
                table.act(table.bot_answer(table.view().prompts[0]))
        outcome = match.outcome
        assert outcome
        return Tally(
            winner=outcome.winners.side if outcome.winners else None,
            drawn=outcome.drawn,
            actions=len(match.log) + forced,
            turns=match.state.throws,
            rounds=match.state.standing.round,
            landings=tuple(_landings(table.events)) if experiment.counts_landings else (),
        )

    def minutes(self, turns: float, options: Mapping[str, str] = {}) -> int:
        return max(1, round(turns * self.pack.seconds_per_turn / 60))

    def length_in_words(self, report: Mapping[str, Any]) -> Text:
        low, high = map(self.minutes, report["usual_turns"])
        seconds, rounds = self.pack.seconds_per_turn, round(report["mean_rounds"])
        return text(
            "simulate.minutes", minutes=report["minutes"], low=low, high=high, seconds=seconds, rounds=rounds
        )

    def carry_on(self, old: RaceTable, new: RaceTable) -> None:
        if old.view().prompts:
            for token in old.view().standing.racing:
                with suppress(Refused):  # The board may have become shorter.
                    new.act(PutToken(token.id, token.square))
            new.restore(new.match.state, new.match.log, ())


def _landings(events: Sequence[Event]) -> Iterator[int]:
    for event in events:
        if isinstance(event, Jumped):
            yield event.square
        elif isinstance(event, Moved) and not event.left:
            yield event.path[-1]
