"""From the start of the process to the title, beside an empty arcade window."""

import os
import sys
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen
from time import perf_counter

from .display import sandbox
from .mods import install

MOST_FLOORS = 1.3
ROUNDS = 9
MODS = 100  # installed, and not played

TELL_OF_THE_FIRST_FRAME = """
import pyglet.app
def run(*arguments, run=pyglet.app.run):
    (window,) = pyglet.app.windows
    def flip(flip=window.flip):
        flip()
        window.ctx.finish()
        print("shown", flush=True)
        pyglet.app.exit()
    window.flip = flip
    run(*arguments)
pyglet.app.run = run
"""
EMPTY = f"""{TELL_OF_THE_FIRST_FRAME}
import arcade
window = arcade.Window(1280, 800, antialiasing=False)
window.on_draw = window.clear
window.run()
"""
GAME = f"""{TELL_OF_THE_FIRST_FRAME}
from hovercab.cli.main import main
main([])
"""


def run() -> bool:
    with sandbox() as home:
        install(Path(home, "mods"), MODS)
        # Both run from bytecode, as installed programs do. The first round writes it.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home}
        rounds = [
            (_seconds(EMPTY, environment), _seconds(GAME, environment)) for _ in range(1 + ROUNDS)
        ][1:]
    empty, title = map(median, zip(*rounds, strict=True))
    floors = median(title / empty for empty, title in rounds)
    print(f"The title: {title:.2f} s; an empty window: {empty:.2f} s")
    print(f"In floors: {floors:.2f} (target {MOST_FLOORS})")
    return floors <= MOST_FLOORS


def _seconds(program: str, environment: dict[str, str]) -> float:
    start = perf_counter()
    with Popen([sys.executable, "-c", program], stdout=PIPE, env=environment, text=True) as process:
        assert process.stdout is not None
        assert "shown\n" in process.stdout
        seconds = perf_counter() - start
        process.communicate()
    return seconds
