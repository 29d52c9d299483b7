import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import IO

from django.core.management import CommandError

from puzzles.kinds.reading import text_of
from puzzles.kinds.terms import Unreadable


def read_file(name: str, read: Callable[[IO[bytes]], str] = text_of) -> str:
    """`-` is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return read(file)
    except OSError as error:
        raise CommandError(f"cannot read {name}: {error.strerror}") from None
    except Unreadable as error:
        raise CommandError(f"cannot read {name}: {error}") from None
