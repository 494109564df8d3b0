"""Pictures and sounds are large and short-lived, and their memory must go back to the system.

Left to itself, glibc keeps some 50 MB of them in the gaps of its heap.
"""

import ctypes
import platform

M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE = 2**19  # bytes
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_back_large_blocks() -> None:
    """From now on, as each is freed."""
    if _GLIBC:
        _GLIBC.mallopt(M_MMAP_THRESHOLD, LARGE)


def give_back_gaps() -> None:
    """Those that small pictures, such as tiles, have left by now."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
