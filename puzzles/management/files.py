import sys
from contextlib import nullcontext
from pathlib import Path

from django.core.management import CommandError

from puzzles.kinds.reading import text_of
from puzzles.kinds.terms import Unreadable


def read_file(name: str) -> str:
    """`-` is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return text_of(file)
    except OSError as error:
        raise CommandError(f"cannot read {name}: {error.strerror}") from None
    except Unreadable as error:
        raise CommandError(f"cannot read {name}: {error}") from None
