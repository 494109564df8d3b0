"""What the commands that draw share. It says in one line what a machine lacks for that."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hovercab.cli.shared.status import FINE, CommandError
from hovercab.loading.mods.registry import ModRegistry

if TYPE_CHECKING:
    from hovercab.ui.window import GameWindow

LIBRARIES = "libgl1 libegl1 libglu1-mesa libgl1-mesa-dri libfontconfig1"
NO_DISPLAY = "there is no display: run this on a desktop, or install xvfb and use `xvfb-run`"
NO_RUNTIME = (
    "Microsoft's Visual C++ runtime is missing or too old: "
    "install https://aka.ms/vs/17/release/vc_redist.x64.exe, and start again"
)
# By name, since importing pyglet's and arcade's classes is itself what may fail.
NO_OPENGL = {
    "NoOpenGLException",
    "NoSuchConfigException",
    "ContextException",
    "MissingFunctionException",
}


@contextmanager
def needing_graphics(*, unseen: bool = False) -> Iterator[None]:
    """Import and use `hovercab.ui` within this. What is drawn `unseen` needs no display."""
    if unseen and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["ARCADE_HEADLESS"] = "1"
    try:
        yield
    except ImportError as error:
        if str(error).startswith("DLL load failed"):  # skia's wheel does not bring msvcp140.dll
            raise CommandError(NO_RUNTIME) from error
        raise CommandError(_advice(f"a library is missing ({_first_line(error)})")) from error
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            raise CommandError(NO_DISPLAY) from error
        if type(error).__name__ in NO_OPENGL:
            raise CommandError(_advice("OpenGL 3.3 is not to be had")) from error
        raise


def open_window(registry: ModRegistry, begin: "Callable[[GameWindow], None]") -> int:
    """`begin` imports the first scene, and shows it."""

    def begin_with_the_editor_at_hand(game: "GameWindow") -> None:
        game.open_editor = open_editor
        begin(game)

    with needing_graphics():
        from hovercab.ui.launch import launch

        launch(registry, begin_with_the_editor_at_hand)
    return FINE


def open_editor(game: "GameWindow", leave: Callable[[], None]) -> None:
    from hovercab.editor.session import EditorSession  # the title does not wait for it

    EditorSession(game, leave)


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _advice(problem: str) -> str:
    if sys.platform == "linux":
        return f"{problem}: on Debian or Ubuntu, `sudo apt install {LIBRARIES}`"
    return f"{problem}: install the newest driver for your graphics card"
