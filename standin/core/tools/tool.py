"""What a tool is to the agent loop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from standin.core.database import Json
from standin.core.services import Turn
from standin.loopback import RefusalError

Arguments = TypeVar("Arguments")


class ToolCrashError(Exception):
    """The call never ran, or the tool threw."""


@dataclass(frozen=True)
class Result:
    text: str
    fields: Json = field(default_factory=dict)
    """Added to the `tool_result` entry."""
    is_error: bool = False


@dataclass(frozen=True)
class Tool(Generic[Arguments]):
    name: str
    description: str
    arguments: type[Arguments]
    run: Callable[[Turn, Arguments], Result]
    noted: Callable[[Arguments], Json]
    """The few arguments that the `tool_call` entry keeps. Only the tape has them all."""
    schema: Json | None = None

    @property
    def definition(self) -> Json:
        arguments: type = self.arguments
        parameters = self.schema or _schema(arguments)
        return {
            "type": "function",
            "function": {"name": self.name, "description": self.description, "parameters": parameters},
        }

    def parse(self, given: Json) -> Arguments:
        try:
            return msgspec.convert(given, self.arguments, strict=False)
        except msgspec.ValidationError as error:
            raise ToolCrashError(f'Validation failed for tool "{self.name}": {error}') from None

    def use(self, turn: Turn, arguments: Arguments) -> Result:
        try:
            return self.run(turn, arguments)
        except RefusalError as error:
            return Result(f"[error] {error.message}", {"error": error.code}, is_error=True)


def required(value: Arguments | None, name: str) -> Arguments:
    if value is None:
        raise RefusalError(f"{name} required", f"this action needs `{name}`")
    return value


@cache
def _schema(arguments: Any) -> Json:
    [schema], definitions = msgspec.json.schema_components([arguments])
    return _plain(schema, definitions)


def _plain(schema: Json, definitions: Json) -> Json:
    """Without references, titles or null, which cost tokens and which some chat templates cannot show."""
    if "anyOf" in schema:
        return _plain(next(option for option in schema["anyOf"] if option.get("type") != "null"), definitions)
    if "$ref" in schema:
        return _plain(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    plain = {"type": "string"} | {key: value for key, value in schema.items() if key not in ("title", "default")}
    if "properties" in plain:
        plain["properties"] = {name: _plain(value, definitions) for name, value in schema["properties"].items()}
    return plain
