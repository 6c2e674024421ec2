"""An action in a race that is no answer to a prompt."""

from typing import ClassVar

from game.engine.protocol import Action
from game.rules.race.draft import Draft


class Command(Action):
    couples_only: ClassVar[bool] = True

    def carry_out(self, draft: Draft) -> None:
        raise NotImplementedError
