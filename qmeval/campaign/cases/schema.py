"""The JSON Schema of a case file, for editors. It is generated from the models, with the short forms added."""

from itertools import product
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.check_lists import LISTS
from qmeval.campaign.cases.rows import MAX_ROWS
from qmeval.campaign.checks.any_of import AnyOf
from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.files.durations import format_duration

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string", "minLength": 1}
_TYPED = ("count", "recurring", "changed")
_COLUMN: Schema = {"type": "string", "pattern": r"^\{.+\}$", "description": "A column of `rows`."}


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def case_schema() -> Schema:
    models: list[type[BaseModel]] = [Case, *(kind for kind in CHECKS.values() if kind is not AnyOf)]
    _, whole = models_json_schema([(model, "validation") for model in models], schema_generator=_WithoutTitles)
    definitions = whole["$defs"]
    case = definitions.pop("Case")
    for model in definitions.values():
        for field in model["properties"].values():
            if isinstance(field.get("default"), float):
                field["default"] = format_duration(field["default"])
    for kind in CHECKS.values():
        for name, field in definitions.get(kind.__name__, {"properties": {}})["properties"].items():
            if name in _TYPED:
                field["anyOf"] = [*(field.get("anyOf") or [{"type": field.pop("type")}]), _COLUMN]
    definitions["AnyOf"] = {"description": AnyOf.__doc__, "type": "array", "minItems": 1, "items": _ref("Check")}
    definitions |= {"Check": _check(), "Turns": _one_or_many({"anyOf": [_TEXT, _ref("Message"), _ref("Wordings")]})}
    _accept(definitions["Message"], "attach", _one_or_many({"anyOf": [_TEXT, _ref("Attachment")]}))
    said = _one_or_many(_ref("Earlier"))
    _accept(case, "history", {"anyOf": [said, {"type": "object", "additionalProperties": said}]})
    _accept(case, "rows", {"anyOf": [_TEXT, {"type": "array", "maxItems": MAX_ROWS, "items": {"type": "object"}}]})
    per_language = {"type": "object", "minProperties": 1, "additionalProperties": _ref("Turns")}
    instruction = {"anyOf": [_ref("Turns"), per_language]}
    _accept(definitions["Control"], "instruction", instruction)
    _accept(case, "instruction", instruction)
    for holder, key in product((case, definitions["Message"]), LISTS):
        _accept(holder, key, _one_or_many(_ref("Check")))
    _accept(case, "cleanup", _one_or_many({"anyOf": [{"const": "auto"}, _ref("CleanupStep")]}))
    _accept(case, "threshold", {"type": ["string", "number"], "examples": ["all", "9/10"]})
    return {"$schema": GenerateJsonSchema.schema_dialect, **case, "title": "qmeval case", "$defs": definitions}


def _check() -> Schema:
    """Any other name is allowed, since it may be a plugin's."""
    bare = [name for name, kind in CHECKS.items() if not any(each.is_required() for each in kind.model_fields.values())]
    arguments = {
        name: {"anyOf": [_ref(kind.__name__), {"type": "null"}]} if name in bare else _ref(kind.__name__)
        for name, kind in CHECKS.items()
    }
    with_arguments = {
        "type": "object",
        "minProperties": 1,
        "maxProperties": 1,
        "properties": arguments,
        "additionalProperties": {"type": ["object", "null"], "description": "A check from checks.py."},
    }
    return {"anyOf": [with_arguments, {"enum": bare}, {"type": "string", "not": {"enum": list(CHECKS)}}]}


def _accept(model: Schema, key: str, forms: Schema) -> None:
    model["properties"][key] = {"description": model["properties"][key]["description"], **forms}


def _one_or_many(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}
