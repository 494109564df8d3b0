"""Saving memory. Pictures and sounds are large and short-lived, and must go back to the system.

Left to itself, glibc keeps some 50 MB of them in the gaps of its heap.
"""

import ctypes
import gc
import platform
import sys
from collections.abc import Callable
from functools import lru_cache
from types import ModuleType
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE = 2**19  # bytes
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_emptiers: list[Callable[[], None]] = []


def shift_cache(size: int) -> Callable[[Function], Function]:
    """An `lru_cache` for what is large, or holds a shift's things. `collect_garbage` empties it."""

    def cached(function: Function) -> Function:
        remembering = lru_cache(size)(function)
        _emptiers.append(remembering.cache_clear)
        return cast("Function", remembering)

    return cached


def give_back_large_blocks(least: int = LARGE) -> None:
    """From now on, as each is freed."""
    if _GLIBC:
        _GLIBC.mallopt(M_MMAP_THRESHOLD, least)


def collect_garbage() -> None:
    """The last shift's caches, and its flight, of which Python would let dozens pile up."""
    for empty in _emptiers:
        empty()
    if gc.get_freeze_count():  # or it would take too long
        gc.collect()


def give_back_gaps() -> None:
    """Those that small pictures, such as tiles, have left by now."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def do_without(*modules: str) -> None:
    """As if these optional modules were not installed, unless they are loaded already."""
    for name in modules:
        sys.modules.setdefault(name, cast("Any", None))


def leave_empty(*modules: str) -> None:
    """For modules that a library insists on importing, for a feature that the game never uses."""
    for name in modules:
        sys.modules.setdefault(name, ModuleType(name))
