import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def raising_dropped_exits() -> Iterator[None]:
    """Raises an exit or a Ctrl+C that Python had to drop, because it arrived in a callback from C.

    That happens while Numba compiles, which then raises an error of its own and would fail a sound job.
    """
    dropped: list[BaseException] = []
    report = sys.unraisablehook

    def note(trouble: "sys.UnraisableHookArgs") -> None:
        if isinstance(trouble.exc_value, SystemExit | KeyboardInterrupt):
            dropped.append(trouble.exc_value)
        else:
            report(trouble)

    sys.unraisablehook = note
    try:
        yield
    finally:
        sys.unraisablehook = report
        if dropped:
            raise dropped[0]
