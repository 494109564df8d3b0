"""Let a monkey play the game. Exits 1 at a traceback or a stuck state. For Linux.

The minutes are the game's own: its clock is driven as fast as the machine allows.
"""

import os
import sys
import tempfile
import traceback
from argparse import ArgumentParser
from collections import Counter
from contextlib import closing
from mmap import PAGESIZE
from pathlib import Path
from typing import Any

from components.flight import Controls
from hovercab.loading.mods.shelf import Shelf
from hovercab.sound.player import SoundPlayer
from hovercab.store.profile import Profile
from hovercab.store.records import Best, Records, shift_key
from hovercab.store.settings import Settings
from hovercab.ui.flows.front import show_title
from hovercab.ui.hearing.soundtrack import Soundtrack
from hovercab.ui.hearing.voices import Voices
from hovercab.ui.window import GameWindow
from tools.benchmarks.display import sandbox
from tools.monkey import Monkey

FRAME, FRAMES_A_PICTURE = 1 / 30, 4
DEEDS_A_SECOND = 8
LONGEST_STAY = 240  # seconds in one scene; only a stuck monkey stays longer
# A monkey can clear these, and so reach the cards after them.
EASY = "pad 1 40 90 560\npad 2 500 300 80\ngate 10 630\nriders 1>up\n"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with sandbox() as folder:
        home = Path(folder)
        _write_nowhere_but_in(home)
        shelf, profile = _all_shifts_open(home)
        with closing(Soundtrack(SoundPlayer(), Voices(), shelf.base.library.effects)) as sound:
            game = GameWindow(shelf, profile, sound, (640, 400))
            game.set_vsync(False)
            faults = wear_out(game, options.minutes, options.seed)
        os.chdir(home.parent)
    print(*faults or ["No fault."], sep="\n")
    return bool(faults)


def wear_out(game: GameWindow, minutes: int, seed: int) -> list[str]:
    """After a fault it goes on from the title, to find more."""
    monkey, seconds, faults = Monkey(game, seed), Counter[str](), dict[str, str]()
    scene, stay = None, 0.0
    show_title(game)
    for minute in range(1, minutes + 1):
        for frame in range(round(60 / FRAME)):
            try:
                monkey.advance(FRAME, DEEDS_A_SECOND)
                game.on_update(FRAME)
                if frame % FRAMES_A_PICTURE == 0:
                    game.on_draw()
                    game.flip()
                scene, stay = game.scene, stay + FRAME if game.scene is scene else 0.0
                seconds[type(scene).__name__] += 1
                if stay > LONGEST_STAY:
                    raise TimeoutError(f"stuck in {type(scene).__name__}")
            except Exception as error:
                place = str(traceback.extract_tb(error.__traceback__)[-1])
                faults.setdefault(place, f"In minute {minute}: {traceback.format_exc()}")
                game.drop_overlays()
                show_title(game)
        monkey.let_go_of_all()
        game.inputs.forget_taps()
        if game.inputs.controls() != Controls():
            faults["key"] = f"In minute {minute}: a key is stuck"
        game.change_settings(lambda now: Settings(language=now.language))  # or none would be left
        print(f"minute {minute}: {_megabytes():.0f} MB", flush=True)
    print("Seconds:", ", ".join(f"{name} {n * FRAME:.0f}" for name, n in seconds.most_common()))
    return list(faults.values())


def _megabytes() -> float:
    """Resident, of this process alone: its children come and go."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * PAGESIZE / 1e6


def _all_shifts_open(home: Path) -> tuple[Shelf, Profile]:
    (mod := home / "mods" / "easy" / "shifts").mkdir(parents=True)
    (mod.parent / "mod.toml").write_text('name = "Easy"')
    for name in ("one.txt", "two.txt"):
        (mod / name).write_text(EASY)
    shelf, profile = Shelf(folder=home / "mods"), Profile(home)
    keys = (shift_key(it.key, path.stem) for it in shelf.campaigns() for path in it.shifts)
    profile.records.change(lambda _: Records(shifts=dict.fromkeys(keys, Best(steps=1, cents=0))))
    return shelf, profile


def _write_nowhere_but_in(home: Path) -> None:
    """The editor's dialogs reach the whole disk, and the monkey may ask them to save anywhere."""
    os.chdir(home)
    os.environ["HOME"] = tempfile.tempdir = str(home)
    sys.dont_write_bytecode = True

    def guard(event: str, arguments: tuple[Any, ...]) -> None:
        paths = {"os.rename": arguments[:2], "os.mkdir": arguments[:1]}.get(event, ())
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            paths = arguments[:1]
        for path in paths:
            is_named = not isinstance(path, int) and path != os.devnull
            if is_named and not Path(os.fsdecode(path)).resolve().is_relative_to(home):
                raise PermissionError(13, "Permission denied")

    sys.addaudithook(guard)


if __name__ == "__main__":
    sys.exit(main())
