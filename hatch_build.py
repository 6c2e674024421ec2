"""Gives a wheel its dependencies from the requirements files, so that each is stated once."""

from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface

_TESTS_HEADING = "# Only for the tests."


class Requirements(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        root = Path(self.root)
        game, tests = (root / "requirements.txt").read_text(encoding="utf-8").split(_TESTS_HEADING)
        tools = (root / "requirements-dev.txt").read_text(encoding="utf-8")
        metadata["dependencies"] = _requirements(game)
        metadata["optional-dependencies"] = {"dev": _requirements(tests) + _requirements(tools)}


def _requirements(text: str) -> list[str]:
    return [line for line in text.splitlines() if line and not line.startswith("#")]
