"""What all of a browser's documents are made of: the base model, and the types of their fields."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel


def _day(value: object) -> date:
    """Pydantic would also take a timestamp."""
    if isinstance(value, str) and len(value) == 10 and (day := date.fromisoformat(value)).isoformat() == value:
        return day
    raise ValueError("a day is written like 2026-03-10")


def at_most(count: int, things: str) -> Callable[[object], object]:
    """Counts a mapping before its items are read, since each faulty one would become an error."""

    def counted(items: object) -> object:
        if isinstance(items, dict) and len(items) > count:
            raise ValueError(f"there can be at most {count} {things}")
        return items

    return counted


Item = TypeVar("Item")
# Without `fail_fast`, a megabyte of faulty items would become half a million errors.
Items = Annotated[list[Item], Field(fail_fast=True)]
Attempt = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Code = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=2000)]
Context = Annotated[
    str,
    Field(pattern=r"^(free|practice|level:[a-z0-9-]+|daily:[a-z0-9-]+:[0-9]{4}-[0-9]{2}-[0-9]{2})$", max_length=60),
]
Slug = Annotated[str, Field(pattern=r"^[a-z0-9-]*$", max_length=30)]
Words = Annotated[str, Field(pattern=r"^[^\x00-\x1f]*$", max_length=100)]
Count = Annotated[int, Field(ge=0, lt=10**14)]
Milliseconds = Annotated[int, Field(ge=0, lt=10**14)]
Day = Annotated[date, Field(ge=date(1969, 1, 1), lt=date(9000, 1, 1)), BeforeValidator(_day)]
# Not a Literal, which would take `true` and `1.0`.
FirstFormat = Annotated[int, Field(ge=1, le=1)]


class BrowserDocument(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, alias_generator=to_camel)

    def as_json(self) -> str:
        return self.model_dump_json(by_alias=True, exclude_unset=True)
