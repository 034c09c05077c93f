"""Reading YAML into checked objects, with one-line errors that never quote a value."""

from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from corehub.errors import UsageError, unknown


class Declared(BaseModel):
    """A YAML mapping in which an unknown key is an error."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True, defer_build=True)

    @classmethod
    def allowed_keys(cls) -> set[str]:
        return {field.alias or name for name, field in cls.model_fields.items()}

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        if strays := [key for key in given if key not in cls.allowed_keys()]:
            raise ValueError(unknown("key", str(strays[0]), cls.allowed_keys()))
        return {key: value for key, value in given.items() if value is not None}

    @classmethod
    def parse(cls, given: Any, where: str) -> Self:
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            first = error.errors()[0]
            path = ".".join(str(part) for part in first["loc"])
            cause = "should be a list of `key: value` lines" if first["type"] == "model_type" else first["msg"]
            raise UsageError(": ".join(filter(None, [where, path, cause.removeprefix("Value error, ")]))) from None


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, which YAML would let replace the first in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f'"{key.value}" is given twice', problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _Loader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path.name}, line {line}: not valid YAML: {error.problem}.") from None
    except yaml.YAMLError:
        raise UsageError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from None
    except ValueError as error:  # YAML reads 2024-02-30 as a date, and fails
        raise UsageError(f"{path.name} holds a date that does not exist: {error}.") from None
