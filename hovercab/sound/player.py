"""All that the game needs to be heard.

Sound is made in a process of its own. On a thread, the mixer would queue for the interpreter's lock
after every numpy call, and baking a picture holds that lock for longer than a block lasts.
"""

import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from operator import methodcaller
from pathlib import Path
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from threading import Thread

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.processes import module_command
from hovercab.sound.samples import Kept, Mono

MOST_WAITING_ORDERS = 256
LONGEST_CLOSING = 0.4
STEPS = 40  # of a loop's level and pan


class SoundPlayer:
    """The game's handle on the sound process.

    No method but `close` waits, and none fails: with no device, nothing is heard.
    Gains, levels and volumes go from 0 to 1, and pans from -1 (left) to 1 (right).
    """

    def __init__(self, folders: Sequence[Path] = (BASE_GAME,), *, at_once: bool = True) -> None:
        """If not `at_once`, it keeps its orders until it is started."""
        self._command = module_command("hovercab.sound.process", *map(str, folders))
        self._process: Popen[bytes] | None = None
        self._orders: SimpleQueue[object] = SimpleQueue()
        self._loops: dict[str, tuple[float, float]] = {}
        if at_once:
            self.start()

    def start(self) -> None:
        # ALSA and JACK chatter on the process's error stream, so it talks to us on its output.
        self._process = Popen(self._command, stdin=PIPE, stdout=sys.__stderr__, stderr=DEVNULL)
        Thread(target=self._deliver, args=[self._process], name="sound orders", daemon=True).start()

    def use(self, folders: Sequence[Path]) -> None:
        """From now on, names are looked up in these, as their files are now."""
        self._order("use", tuple(folders))

    def effect(self, name: str, pan: float = 0.0, gain: float = 1.0) -> None:
        self._order("effect", name, _share(gain), _side(pan))

    def loop(self, name: str, level: float, pan: float = 0.0) -> None:
        """Swell or fade a loop; at level 0 it stops. Call it in every frame, if that is easiest."""
        setting = _coarse(_share(level)), _coarse(_side(pan)) if level > 0 else 0.0
        if setting != self._loops.get(name) and self._order("loop", name, *setting):
            self._loops[name] = setting

    def voice(self, samples: Mono | Kept, rate: int, pan: float = 0.0) -> None:
        """Speech of any rate and loudness. The music and the loops make way for it."""
        self._order("voice", samples, rate, _side(pan))

    def line(self, name: str, pan: float = 0.0) -> None:
        """A sound that is heard as a voice is."""
        self._order("line", name, _side(pan))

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
        if self._process is None:
            return
        self._orders.put(None)
        with suppress(TimeoutExpired):
            self._process.wait(LONGEST_CLOSING)
        self._process.kill()
        self._process.wait()

    def _order(self, method: str, *arguments: object) -> bool:
        """Have a method of the Studio called. If the process hangs, the order is dropped."""
        if has_room := self._orders.qsize() < MOST_WAITING_ORDERS:
            self._orders.put(methodcaller(method, *arguments))
        return has_room

    def _deliver(self, process: Popen[bytes]) -> None:
        orders, pipe = iter(self._orders.get, None), process.stdin
        assert pipe is not None
        with suppress(OSError), pipe:
            for order in orders:
                pickle.dump(order, pipe)
                pipe.flush()
        process.wait()
        for _ in orders:  # a driver has crashed it
            pass


def _coarse(value: float) -> float:
    """The mixer glides from one to the next, so finer steps would only be more orders."""
    return (value * STEPS + 0.5) // 1 / STEPS


def _share(value: float) -> float:
    return 1.0 if value > 1 else value if value > 0 else 0.0  # `nan` too becomes 0


def _side(pan: float) -> float:
    return _share(pan) - _share(-pan)
