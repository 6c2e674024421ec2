"""A problem in somebody's files, in their language."""

from pathlib import Path

from game.language.catalog import Catalog
from game.problems import Problem, Words


def place_of(problem: Problem, catalog: Catalog, folder: Path | None = None) -> str:
    """A file inside `folder` is named from there."""
    file = problem.file
    name = str(file.relative_to(folder) if folder and folder in file.parents else file)
    if problem.object is not None:
        return catalog.say("place_in.object", file=name, id=problem.object)
    return catalog.say("place_in.line", file=name, line=problem.line) if problem.line else name


def cause_and_remedy(problem: Problem, catalog: Catalog) -> tuple[str, str]:
    key, args = problem.words.key, problem.words.args
    return catalog.say(Words(f"{key}.what", args)), catalog.say(Words(f"{key}.mend", args))


def in_one_line(problem: Problem, catalog: Catalog) -> str:
    return f"{place_of(problem, catalog)}: {' '.join(cause_and_remedy(problem, catalog))}"
