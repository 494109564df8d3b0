"""All that the game needs to be heard.

Sound is made in a process of its own. On a thread, the mixer would queue for the interpreter's lock
after every numpy call, and baking a picture holds that lock for longer than a block lasts.
"""

import multiprocessing
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from operator import methodcaller
from pathlib import Path
from queue import Full, Queue
from threading import Thread

from hovercab.loading.library import BASE_GAME
from hovercab.sound.samples import Mono

MOST_WAITING_ORDERS = 256
LONGEST_CLOSING = 0.4


def _serve(orders: Connection, folders: Sequence[Path]) -> None:
    from hovercab.sound.process import serve  # the game's own process has no use for all this

    serve(orders, folders)


class SoundPlayer:
    """No method but `close` waits, and none fails: with no device, they do nothing.

    Gains, levels and volumes go from 0 to 1, and pans from -1 (left) to 1 (right).
    """

    def __init__(
        self,
        folders: Sequence[Path] = (BASE_GAME,),
        serve: Callable[[Connection, Sequence[Path]], None] = _serve,
    ) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the window's threads
        their_end, our_end = context.Pipe(duplex=False)
        self._process = context.Process(target=serve, args=(their_end, folders), daemon=True)
        self._process.start()
        their_end.close()
        self._orders: Queue[object] = Queue(MOST_WAITING_ORDERS)
        self._loops: dict[str, tuple[float, float]] = {}
        Thread(target=self._deliver, args=(our_end,), name="sound orders", daemon=True).start()

    def effect(self, name: str, pan: float = 0.0, gain: float = 1.0) -> None:
        self._order("effect", name, _share(gain), _side(pan))

    def loop(self, name: str, level: float, pan: float = 0.0) -> None:
        """Swell or fade a loop; at level 0 it stops. Call it in every frame, if that is easiest."""
        setting = round(_share(level), 2), round(_side(pan), 2) if level > 0 else 0.0
        if setting != self._loops.get(name) and self._order("loop", name, *setting):
            self._loops[name] = setting

    def voice(self, samples: Mono, rate: int, pan: float = 0.0) -> None:
        """Speech of any rate and loudness. The music and the loops make way for it."""
        self._order("voice", samples, rate, _side(pan))

    def music(self, name: str | None) -> None:
        """Fade over to a tune, or to none. The tune that is playing just plays on."""
        self._order("music", name)

    def jingle(self, name: str) -> None:
        self._order("jingle", name)

    def hush(self) -> None:
        """Stop loops, effects and voices, as for a pause."""
        self._loops.clear()
        self._order("hush")

    def set_volumes(self, music: float, effects: float, voices: float) -> None:
        self._order("set_volumes", _share(music), _share(effects), _share(voices))

    def close(self) -> None:
        """Fade out and end the sound process; by force, if it takes too long."""
        with suppress(Full):
            self._orders.put_nowait(None)
        self._process.join(LONGEST_CLOSING)
        self._process.kill()

    def _order(self, method: str, *arguments: object) -> bool:
        """Have a method of the Studio called. If nobody takes orders any more, it is dropped."""
        try:
            self._orders.put_nowait(methodcaller(method, *arguments))
        except Full:
            return False
        return True

    def _deliver(self, pipe: Connection) -> None:
        with pipe, suppress(OSError):  # the process has left, for want of a device
            for order in iter(self._orders.get, None):
                pipe.send(order)


def _share(value: float) -> float:
    return min(value, 1.0) if value > 0 else 0.0  # `nan` too becomes 0


def _side(pan: float) -> float:
    return _share(pan) - _share(-pan)
