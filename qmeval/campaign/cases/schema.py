"""The JSON Schema of a case file, for editors. It is generated from the models, with the short forms added."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from qmeval.campaign.cases.case import Case
from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.files.durations import format_duration

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string", "minLength": 1}


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def case_schema() -> Schema:
    models: list[type[BaseModel]] = [Case, *CHECKS.values()]
    _, whole = models_json_schema([(model, "validation") for model in models], schema_generator=_WithoutTitles)
    definitions = whole["$defs"]
    case = definitions.pop("Case")
    for model in definitions.values():
        for field in model["properties"].values():
            if isinstance(field.get("default"), float):
                field["default"] = format_duration(field["default"])
    definitions |= {"Check": _check(), "Turns": _one_or_many({"anyOf": [_TEXT, _ref("Message")]})}
    per_language = {"type": "object", "minProperties": 1, "additionalProperties": _ref("Turns")}
    instruction = {"anyOf": [_ref("Turns"), per_language]}
    _accept(definitions["Control"], "instruction", instruction)
    _accept(case, "instruction", instruction)
    _accept(case, "must_happen", _one_or_many(_ref("Check")))
    _accept(case, "must_not_happen", _one_or_many(_ref("Check")))
    _accept(case, "cleanup", _one_or_many({"anyOf": [{"const": "auto"}, _ref("CleanupStep")]}))
    _accept(case, "threshold", {"type": ["string", "number"], "examples": ["all", "9/10"]})
    case["anyOf"] = [{"required": ["must_happen"]}, {"required": ["must_not_happen"]}]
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
