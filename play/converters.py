"""The parts of addresses. A ValueError means that the address is not this route's."""

from datetime import date
from typing import Any

from puzzles.banks.schedule import SERIES, Series
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS


class KindConverter:
    regex = "|".join(KINDS)

    def to_python(self, value: str) -> Kind[Any]:
        return KINDS[value]

    def to_url(self, value: str) -> str:
        return value


class SeriesConverter:
    regex = "|".join(SERIES)

    def to_python(self, value: str) -> Series:
        return SERIES[value]

    def to_url(self, value: str) -> str:
        return value


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)
