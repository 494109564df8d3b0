"""Where the window's benchmarks run: under software GL, and away from the user's own files."""

import atexit
import os
from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from unittest.mock import patch

XVFB = "Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"


@contextmanager
def sandbox() -> Iterator[str]:
    """Within it there is a display, and the game's home is the empty folder that it gives."""
    if not os.environ.get("DISPLAY"):
        server = Popen(XVFB, stdout=PIPE, stderr=DEVNULL, text=True)
        atexit.register(server.terminate)  # pyglet keeps its connection to the end
        assert server.stdout is not None
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, HOVERCAB_HOME=home, LIBGL_ALWAYS_SOFTWARE="1"),
    ):
        yield home
