"""The skia library, loaded when the first picture is painted.

It needs the system's graphics libraries. So that a machine without them can check and fly a mod
that draws, painters import this module instead, and use nothing of it while being imported.
"""

from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("__"):  # asked of every module, by tools that only look
        raise AttributeError(name)
    import skia

    found = globals()[name] = getattr(skia, name)
    return found
