from collections.abc import Iterator

from django.db.models import QuerySet

from puzzles.models import StoredPuzzle

CHUNK = 2000


def export_lines(puzzles: QuerySet[StoredPuzzle]) -> Iterator[str]:
    """A code to a line, many lines at a time."""
    rows = puzzles.order_by("pk").values_list("pk", "code")
    last = 0
    # In separate queries, so that a slow download holds no cursor open.
    while chunk := list(rows.filter(pk__gt=last)[:CHUNK]):
        last = chunk[-1][0]
        yield "".join(f"{code}\n" for _, code in chunk)
