"""The JSON Schema with which editors complete and check a pack as it is typed.

It comes from the models, widened by the shorthands that their validators take.
"""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.packs.schema.base import ONE_OR_MORE, SCALAR, TEXTS, Spec, for_any_number
from game.packs.schema.decks import DeckFile, DeckSpec, FileOrCards
from game.packs.schema.effects import BARE, EffectSpec


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}


def _docstrings(model: type[Spec]) -> Iterator[tuple[str, str]]:
    """By key. pydantic could read them itself, but at every start, and waking every lazy import to do so."""
    for kind in (one for one in reversed(model.__mro__) if issubclass(one, Spec)):
        # An effect's model is made at run time, and has its descriptions already.
        definition = _classes_in(kind.__module__).get(kind.__name__)
        for pair in pairwise(definition.body if definition else ()):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(words))):
                    if field := model.model_fields.get(name):
                        yield field.alias or name, inspect.cleandoc(words)


class _AsTyped(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | SCALAR

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no", "on", "off"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        """Any key can be left to the game that a pack extends."""
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return {key: one for key, one in super().default_schema(schema).items() if one or key != "default"}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        whole, validator = super().function_before_schema(schema), schema["function"]["function"]
        if validator is ONE_OR_MORE.func:
            return {"anyOf": [whole, whole["items"]]}
        if validator is for_any_number:
            return {"anyOf": [whole, whole["additionalProperties"]]}
        return whole

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        whole, model = super().model_schema(schema), schema["cls"]
        assert issubclass(model, Spec)
        if model is DeckSpec:
            whole["properties"]["add"] = whole["properties"]["add"]["items"]
        for key, words in _docstrings(model):
            whole["properties"][key]["description"] = words
        if issubclass(model, FileOrCards):
            return {"anyOf": [whole, SCALAR, whole["properties"]["cards"]]}
        if model is EffectSpec:
            return {"anyOf": [whole | {"minProperties": 1, "maxProperties": 1}, {"enum": list(BARE)}]}
        if model.short_for in TEXTS:
            return {"anyOf": [whole, whole["properties"][model.short_for], {"type": "null"}]}
        return {"anyOf": [whole, SCALAR, {"type": "null"}]} if model.short_for else whole


def json_schema(model: type[Spec]) -> dict[str, Any]:
    schema = model.model_json_schema(schema_generator=_AsTyped)
    return {"$schema": _AsTyped.schema_dialect, **schema, "required": ["format"] * (model is not DeckFile)}
