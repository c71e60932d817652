"""Values as JSON wants them."""

from dataclasses import fields
from typing import Any


def plain(value: Any) -> Any:
    """`value` as dicts, lists and scalars only. A part with a `to_dict` speaks for itself."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value.to_dict() if hasattr(value, "to_dict") else plain_fields(value)


def plain_fields(value: Any) -> dict[str, Any]:
    return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
