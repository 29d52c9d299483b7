"""Compiles the generator with Numba, and caches the result."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])

_HERE = Path(__file__).parent
# Compiled code holds copies of the functions that it calls and the constants that it reads.
_SOURCES = sorted([*_HERE.glob("*.py"), _HERE.parent / "solving" / "techniques.py"])
_STAMP = hashlib.sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:8]


def compiled(function: Function) -> Function:
    # Numba notices a change only to a function's own file. It finds its cache by this name.
    function.__qualname__ += f"_{_STAMP}"
    return cast(Function, numba.njit(cache=True, error_model="numpy")(function))
