"""Timing that the benchmarks share. All of it is CPU time, so that a busy machine moves the figures little."""

import os
import resource
import shutil
import subprocess
import time
from collections.abc import Callable


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def unequal_seconds(parameters: str, count: int) -> float:
    """What Simon Tatham's Unequal takes for one puzzle, such as `9dx`, less the time that it takes to start."""
    return (_run_unequal(parameters, count) - _run_unequal(parameters, 0)) / count


def _run_unequal(parameters: str, count: int) -> float:
    program = shutil.which("sgt-unequal", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        raise SystemExit("This benchmark compares with sgt-unequal, from Debian's sgt-puzzles package.")
    # With no puzzles to make, it would open its window instead.
    arguments = ["--generate", str(count), f"{parameters}#benchmark"] if count else ["--version"]
    return command_seconds([program, *arguments])


def command_seconds(command: list[str]) -> float:
    start = _children_seconds()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return _children_seconds() - start


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
