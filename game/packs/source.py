"""A file's content, checked against a model, with each mistake traced to its line."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import ValidationError

from game.packs import yaml_text
from game.packs.errors import Origin, PackError, Report, suggest
from game.packs.reading import read_text
from game.packs.schema.base import FORMAT, Mistake, Spec
from game.packs.tree import Items, Keys, Place, along
from game.problems import Words, words

SpecT = TypeVar("SpecT", bound=Spec)


class Source:
    def __init__(self, file: Path, tree: Any, report: Report) -> None:
        self.file, self.tree, self.report = file, tree, report

    @classmethod
    def of_yaml(cls, file: Path, report: Report) -> Self:
        """Raises `PackError` if it cannot be read at all."""
        try:
            text = read_text(file)
        except PackError as error:
            raise report.failure(*error.problems) from None
        source = cls(file, yaml_text.parse(text, Origin(file), report), report)
        version = str(source.written("format"))[:9]
        if version.isdecimal() and int(version) > FORMAT:
            raise report.failure(source.origin("format").problem("check.newer", number=version, known=FORMAT))
        return source

    def written(self, key: str) -> Any:
        """A top-level value before anything has been checked."""
        return self.tree.get(key) if isinstance(self.tree, Keys) else None

    def names(self, key: str) -> list[str]:
        """The keys under a top-level one. Those with wrong values count, and cause no second problem."""
        section = self.written(key)
        return list(section.origins) if isinstance(section, Keys) else []

    def was_dropped(self, key: str) -> bool:
        """It was written at the top level, and has been reported as wrong."""
        return key in self.tree.origins and key not in self.tree

    def origin(self, *place: str | int) -> Origin:
        way = list(along(self.tree, place))
        origin: Origin = way[-1][0].origins[way[-1][1]] if way else Origin(self.file, 1)
        return origin

    def complain(self, place: Place, key: str, /, **args: str | int | Words) -> None:
        self.report.add(self.origin(*place).problem(key, **args))

    def validate(self, model: type[SpecT]) -> SpecT:
        """What is wrong is reported and dropped, so that the rest can still be looked into.

        Raises `PackError` if too little is left.
        """
        if not isinstance(self.tree, Keys):
            raise self.report.failure(self.origin().problem("check.no_keys", number=FORMAT))
        mended: dict[int, object] = {}
        while True:
            try:
                return model.model_validate(self.tree, context=self.report)
            except ValidationError as failure:
                if not self._drop_mistakes(failure, mended):
                    raise self.report.failure() from None

    def _drop_mistakes(self, failure: ValidationError, mended: dict[int, object]) -> bool:
        """`mended` holds the containers that have lost something, and can be faulted for that no more."""
        doomed: dict[tuple[int, Any], Keys | Items] = {}
        touched: dict[int, object] = {}
        for error in failure.errors(include_url=False):
            way = list(along(self.tree, error["loc"]))
            container, key = way[-1] if way else (None, None)
            fresh = (id(container), key) not in doomed or error["type"] == "missing"
            if fresh and id(container[key] if way else self.tree) not in mended:  # type: ignore[index]
                name, args = _explained(error)
                self.complain(error["loc"], name, **args)
            if container is not None:
                doomed[id(container), key] = container
                touched |= {id(one): one for one, _ in way}
        mended |= touched
        for (_, key), container in reversed(doomed.items()):
            del container[key]
            if isinstance(container, Items):
                del container.origins[key]
        return bool(doomed)


def _explained(error: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    kind, context, value = error["type"], error.get("ctx", {}), error["input"]
    names = [part for part in error["loc"] if isinstance(part, str) and "[" not in part]
    args = {"name": names[-1] if names else "", "value": value if isinstance(value, str) else "…"}
    if isinstance(mistake := context.get("error"), Mistake):
        return mistake.key, args | mistake.details
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return "check.choice", args | {"hint": suggest(args["value"], choices)}
    for bound, key in _BOUNDS.items():
        if bound in context:
            return "check.long_text" if kind == "string_too_long" else key, args | {"bound": context[bound]}
    if kind == "missing":
        return "check.missing", args
    shape = next(
        (shape for shape in ("int", "bool", "string", "list", "tuple") if kind.startswith(shape)), "keys"
    )
    return "check.shape", args | {"shape": words(f"check.shapes.{shape.replace('tuple', 'list')}")}


_BOUNDS = {
    "ge": "check.too_low",
    "le": "check.too_high",
    "min_length": "check.too_few",
    "max_length": "check.too_many",
}
