"""Saving memory. Pictures and sounds are large and short-lived, and must go back to the system.

Left to itself, glibc keeps some 50 MB of them in the gaps of its heap.
"""

import ctypes
import gc
import platform
import sys
from typing import Any, cast

M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE = 2**19  # bytes
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_back_large_blocks() -> None:
    """From now on, as each is freed."""
    if _GLIBC:
        _GLIBC.mallopt(M_MMAP_THRESHOLD, LARGE)


def collect_garbage() -> None:
    """Such as the last flight. Python would wait for dozens."""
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
