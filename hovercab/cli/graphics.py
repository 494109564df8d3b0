"""Says in one line what a machine lacks for drawing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from hovercab.cli.common import CommandError

LIBRARIES = "libgl1 libegl1 libglu1-mesa libgl1-mesa-dri libfontconfig1"
NO_DISPLAY = "there is no display: run this on a desktop, or install xvfb and use `xvfb-run`"
# By name, since importing pyglet's and arcade's classes is itself what may fail.
NO_OPENGL = {
    "NoOpenGLException",
    "NoSuchConfigException",
    "ContextException",
    "MissingFunctionException",
}


@contextmanager
def needing_graphics() -> Iterator[None]:
    """Import and use `hovercab.ui` within this."""
    try:
        yield
    except ImportError as error:
        raise CommandError(_advice(f"a library is missing ({_first_line(error)})")) from error
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            raise CommandError(NO_DISPLAY) from error
        if type(error).__name__ in NO_OPENGL:
            raise CommandError(_advice("OpenGL 3.3 is not to be had")) from error
        raise


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _advice(problem: str) -> str:
    if sys.platform == "linux":
        return f"{problem}: on Debian or Ubuntu, `sudo apt install {LIBRARIES}`"
    return f"{problem}: install the newest driver for your graphics card"
