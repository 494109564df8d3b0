"""Pictures are large and short-lived, and their memory must go back to the system."""

import ctypes
import platform

M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE = 2**19  # bytes


def give_back_large_blocks() -> None:
    """Left to itself, glibc keeps some 50 MB of them in the gaps of its heap."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE)
