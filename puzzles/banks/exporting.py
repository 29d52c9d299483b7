from collections.abc import Iterator

from django.db.models import QuerySet

from puzzles.models import StoredPuzzle

CHUNK = 2000
ALL = "all"
IN_PLAY = StoredPuzzle.Status.PUBLISHED
"""What an export holds unless asked otherwise. A file carries no status, so whoever imports it may publish it all."""


def with_status(puzzles: QuerySet[StoredPuzzle], status: str) -> QuerySet[StoredPuzzle]:
    return puzzles if status == ALL else puzzles.filter(status=status)


def export_lines(puzzles: QuerySet[StoredPuzzle]) -> Iterator[str]:
    """A code to a line, many lines at a time."""
    rows = puzzles.order_by("pk").values_list("pk", "code")
    last = 0
    # In separate queries, so that a slow download holds no cursor open.
    while chunk := list(rows.filter(pk__gt=last)[:CHUNK]):
        last = chunk[-1][0]
        yield "".join(f"{code}\n" for _, code in chunk)
