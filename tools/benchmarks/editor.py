"""A frame of dragging in the editor, beside a frame of play, in a shift of 500 shapes."""

from collections.abc import Callable
from functools import partial
from itertools import count
from math import cos, sin
from random import Random
from statistics import median
from time import perf_counter
from typing import TYPE_CHECKING

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.editor.document import Document
from hovercab.editor.text.rows import decode
from hovercab.ui.window import GameWindow

from .game import SIZES, frame, opened

if TYPE_CHECKING:
    from hovercab.editor.session import EditorSession

SHAPES = 500
MOST_FRAMES_OF_PLAY = 2.0
ROUNDS, FRAMES = 3, 60
LEFT_BUTTON = 1
GRIP = 330, 130  # on the block that is dragged


def crowded_shift() -> str:
    dice, lines = Random(8), []
    for number in range(SHAPES - 1):
        x, y, w, h = (dice.randrange(*it) for it in ((0, 620), (270, 390), (8, 40), (6, 30)))
        material = dice.choice(("brick", "glass", "rock", "steel", "wood"))
        corners = f"{x} {y + h} {x + w // 2} {y} {x + w} {y + h}"
        box = f"{material} {x} {y} {w} {h}"
        lines.append((f"block {box}", f"oval {box}", f"poly {material} {corners}")[number % 3])
    lines += ["block brick 290 100 80 60", "pad 1 40 240 80", "pad 2 500 200 80"]
    return "\n".join([*lines, "mover van 150 60 36 16 90 0 6", f"riders {'1>2 2>1 ' * 20}1>up"])


def run() -> bool:
    on_target = True
    print("ms             play   drag  times   slowest   with a proof  times   the drop")
    for size in SIZES:
        with opened(size) as game:
            from hovercab.editor.session import EditorSession  # once there is a display

            editing = EditorSession(game, game.leave, Document(decode(crowded_shift().encode())))
            rounds = [_round(game, editing) for _ in range(ROUNDS)]
            editing.state.prover.stop()
        play, drag, slowest, proving, drop = map(median, zip(*rounds, strict=True))
        print(
            f"{size[0]} × {size[1]:<5} {play:6.1f} {drag:6.1f} {drag / play:6.2f} {slowest:9.1f} "
            f"{proving:14.1f} {proving / play:6.2f} {drop:10.1f}"
        )
        on_target &= max(drag, proving) <= MOST_FRAMES_OF_PLAY * play
    print(f"The target is {MOST_FRAMES_OF_PLAY} times.")
    return on_target


def _round(game: GameWindow, editing: "EditorSession") -> tuple[float, ...]:
    from arcade.key import F5

    state, turns = editing.state, count()

    def send(event: str, *arguments: float) -> None:
        game.dispatch_event(event, *arguments)
        game.dispatch_events()

    def pixel(dx: float = 0, dy: float = 0) -> tuple[float, float]:
        x, y = state.camera.view.to_screen(GRIP[0] + dx, GRIP[1] + dy)
        width, height = game.size
        return x * width / SCREEN_WIDTH, (1 - y / SCREEN_HEIGHT) * height

    def drag(alone: bool) -> None:
        if alone:
            state.prover.stop()
        angle = next(turns) / 9
        send("on_mouse_drag", *pixel(150 * cos(angle), 60 * sin(angle)), 1, 1, LEFT_BUTTON, 0)

    send("on_key_press", F5, 0)
    play = _frames(game, lambda: None)
    send("on_key_press", F5, 0)
    _frames(game, state.prover.stop)  # the scenery is painted anew
    send("on_mouse_press", *pixel(), LEFT_BUTTON, 0)
    alone = _frames(game, partial(drag, True))
    while state.prover.run is None:
        frame(game)
    proving = _frames(game, partial(drag, False))
    assert state.verdict is None
    assert state.work.sketch.rewritten
    drop = _frames(game, partial(send, "on_mouse_release", *pixel(90), LEFT_BUTTON, 0), 1)
    state.work.document.undo()
    return median(play), median(alone), max(alone), median(proving), drop[0]


def _frames(game: GameWindow, event: Callable[[], None], frames: int = FRAMES) -> list[float]:
    milliseconds = []
    for _ in range(frames):
        start = perf_counter()
        event()
        frame(game)
        milliseconds.append(1000 * (perf_counter() - start))
    return milliseconds
