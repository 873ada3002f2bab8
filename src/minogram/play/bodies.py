"""Checking a request's JSON against the annotations of a dataclass.

The offline game checks what the server checks, and pydantic does not fit in its download. Types are
strict, unknown fields are passed over, and a refusal never repeats a value.
"""

import json
import math
import re
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from minogram.play.errors import FieldsError
from minogram.text import _

_Body = TypeVar("_Body")
_Reader = Callable[[Any], Any]


class Range(NamedTuple):
    least: int
    most: int | None = 2**63 - 1


class Length(NamedTuple):
    """Of a string or a list."""

    most: int
    pattern: str | None = None


class _OutOfRangeError(ValueError):
    pass


Count = Annotated[int, Range(0)]
UtcOffset = Annotated[int, Range(-14 * 60, 14 * 60)]  # in minutes east


def from_json(text: bytes | str) -> object:
    """No body at all counts as an empty object."""
    try:
        return json.loads(text or "{}")
    except (ValueError, RecursionError):
        raise not_an_object() from None


def from_query(query: dict[str, str]) -> dict[str, object]:
    return {k: int(v) if re.fullmatch("-?[0-9]{1,18}", v) else v for k, v in query.items()}


def read_body(kind: type[_Body], data: object) -> _Body:
    if not isinstance(data, dict):
        raise not_an_object()
    values, faults = {}, dict[str, str]()
    for name, read, required in _fields(kind):  # type: ignore[arg-type]
        try:
            if required or name in data:
                values[name] = read(data[name])
        except _OutOfRangeError as error:
            least, most = error.args[0]
            faults[name] = _(
                "{setting} must be a whole number from {least} to {most}.",
                setting=name,
                least=least,
                most=most,
            )
        except (KeyError, ValueError, FieldsError):
            faults[name] = field_fault(name, name in data)
    if faults:
        raise FieldsError(faults)
    return kind(**values)


def field_fault(name: str, given: bool) -> str:
    if given:
        return _("The request's {name} is of the wrong kind, or too long.", name=name)
    return _("The request does not give {name}.", name=name)


def not_an_object() -> FieldsError:
    return FieldsError({"body": _("The body must be a JSON object, sent as application/json.")})


@cache
def _fields(kind: Any) -> list[tuple[str, _Reader, bool]]:
    return [(field.name, _reader(field.type), field.default is MISSING) for field in fields(kind)]


def _reader(hint: Any) -> _Reader:
    """What turns a JSON value into one of this type, or raises ValueError."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (read,) = (_reader(part) for part in parts if part is not NoneType)
        return lambda value: None if value is None else read(value)
    if origin is Annotated:
        read = _reader(parts[0])
        return lambda value: read(_within(value, parts[1]))
    if origin is Literal:
        return lambda value: _given(value, value in parts)
    if origin is list:
        read = _reader(parts[0])
        return lambda value: list(map(read, _given(value, type(value) is list)))
    if origin is tuple:
        reads = list(map(_reader, parts))
        return lambda value: tuple(
            read(item) for read, item in zip(reads, _given(value, type(value) is list), strict=True)
        )
    if isinstance(hint, type) and is_dataclass(hint):
        return lambda value: read_body(hint, value)
    if hint is float:  # JSON does not tell 2.0 from 2
        return lambda value: _given(value, type(value) in (int, float) and math.isfinite(value))
    return lambda value: _given(value, type(value) is (origin or hint))


def _within(value: Any, limit: Range | Length) -> Any:
    if isinstance(limit, Range):
        if limit.most is None:
            return _given(value, type(value) is int and value >= limit.least)
        if type(value) is not int or not limit.least <= value <= limit.most:
            raise _OutOfRangeError(limit)
        return value
    _given(value, isinstance(value, str | list) and len(value) <= limit.most)
    return _given(value, not limit.pattern or bool(re.fullmatch(limit.pattern, str(value))))


def _given(value: Any, fits: bool) -> Any:
    if not fits:
        raise ValueError
    return value
