"""Let a monkey play the game, in every scene. For Linux.

It is led from the title to a scene, and left alone there. Then the way back must be found, and
memory is measured. The minutes are the monkey's alone, on a clock that runs as fast as it can.
Exits 1 at a traceback, a stuck state, a scene that the monkey never touched, or growth in memory.
Five minutes reach every scene, but the caches take ten to fill: a short run shows that as growth.
"""

import gc
import os
import sys
import tempfile
import traceback
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from itertools import cycle
from mmap import PAGESIZE
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from components.flight import Controls
from hovercab.cli.shared.graphics import open_editor
from hovercab.loading.mods.registry import ModRegistry
from hovercab.sound.player import SoundPlayer
from hovercab.store.careers import Careers
from hovercab.store.profile import Profile
from hovercab.store.records import Best, Records, shift_key
from hovercab.store.settings import Settings
from hovercab.ui.audio.soundtrack import Soundtrack
from hovercab.ui.audio.voices import Voices
from hovercab.ui.failure import back_to_the_title
from hovercab.ui.flows.front import show_title
from hovercab.ui.window import GameWindow, Scene
from tools.benchmarks.display import sandbox
from tools.monkey import Hands, Monkey
from tools.routes import EASY_SHIFT, ROUTES, Guide

SIZE = 640, 400
FRAME, FRAMES_A_PICTURE = 1 / 30, 4
SECONDS_ALONE, SECONDS_IN_THE_EDITOR = 12, 72  # so all routes take five minutes
SETTLING_SECONDS = 2  # for the title to be drawn at its size
MOST_GROWTH = 5  # megabytes, from the middle third of the run to the last; the first fills caches


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30, help="default: 30")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    # With threads, software GL keeps deleted textures in its queue for a while. They come and go
    # by 100 MB, which would hide a leak of the game's.
    os.environ.setdefault("LP_NUM_THREADS", "0")
    with sandbox() as folder:
        home = Path(folder)
        _write_nowhere_but_in(home)
        registry = _with_an_easy_campaign(home / "mods")
        with closing(Soundtrack(SoundPlayer(), Voices(), registry.base.library.effects)) as sound:
            game = GameWindow(registry, Profile(home), sound, SIZE)
            game.open_editor = open_editor
            game.set_vsync(False)
            run = Run(game, options.seed)
            run.go_on_for(60 * options.minutes)
        os.chdir(home.parent)
    print("Deeds:", ", ".join(f"{scene.__name__} {n}" for scene, n in run.deeds.most_common()))
    first, middle, last = thirds(run.megabytes)
    print(f"On the title, the median of each third: {first:.1f}, {middle:.1f} and {last:.1f} MB")
    faults = run.faults()
    print(*faults or ["No fault."], sep="\n")
    return bool(faults)


class Run:
    """One long game by the monkey, and the failures that it has met."""

    def __init__(self, game: GameWindow, seed: int) -> None:
        self._game = game
        self._chance = Random(seed)
        self._monkey = Monkey(game, seed)
        self._guide = Guide(game, Hands(game), self._wait)
        self._frames = 0
        self._failures: dict[str, str] = {}  # one for each place in the code
        self.deeds = Counter[type[Scene]]()
        self.megabytes: list[float] = []

    def go_on_for(self, seconds: float) -> None:
        """After a failure it goes on from the title, to find more."""
        show_title(self._game)
        routes, done = cycle(ROUTES), 0
        while done < seconds:
            route = next(routes)
            alone = SECONDS_IN_THE_EDITOR if route == "editor" else SECONDS_ALONE
            try:
                route = self._begin_anew(route)
                self.megabytes.append(self._measure())
                print(
                    f"{done // 60:2}:{done % 60:02} {self.megabytes[-1]:4.0f} MB  {route}",
                    flush=True,
                )
                self._guide.follow(route)
                self._let_loose(alone)
                self._resize()
                self._guide.go_home()
            except Exception as error:
                place = str(traceback.extract_tb(error.__traceback__)[-1])
                self._failures.setdefault(place, f"After {done} s: {traceback.format_exc()}")
                back_to_the_title(self._game)
            done += alone

    def faults(self) -> list[str]:
        faults = list(self._failures.values())
        if untouched := sorted(scene.__name__ for scene in kinds_of(Scene) - self.deeds.keys()):
            faults.append(f"The monkey never touched: {', '.join(untouched)}")
        _, middle, last = thirds(self.megabytes)
        if last - middle > MOST_GROWTH:
            faults.append(f"Memory grew by {last - middle:.1f} MB; {MOST_GROWTH} are allowed")
        return faults

    def _begin_anew(self, route: str) -> str:
        """With the usual keys, no career, and all shifts open. Fills in the route's SHIFT."""
        game, chance = self._game, self._chance
        self._monkey.let_go_of_all()
        game.change_settings(lambda now: Settings(language=now.language))
        self._resize()
        *own, easy = campaigns = list(game.registry.campaigns())
        keys = [shift_key(it.key, path.stem) for it in campaigns for path in it.shifts]
        all_open = Records(shifts=dict.fromkeys(keys, Best(steps=1, cents=0)))
        game.profile.records.change(lambda _: all_open)
        game.profile.careers.change(lambda _: Careers())
        game.choose_campaign(easy if route.startswith("start") else chance.choice(own))
        game.show(game.scene)  # the title lays out its menu for that
        return route.replace("SHIFT", chance.choice(game.campaign.shifts).stem)

    def _measure(self) -> float:
        """Without its children, which come and go, or mapped files, which the system may drop."""
        self._wait(SETTLING_SECONDS)
        gc.collect()
        _, resident, of_files, *_ = Path("/proc/self/statm").read_text().split()
        return (int(resident) - int(of_files)) * PAGESIZE / 1e6

    def _let_loose(self, seconds: float) -> None:
        game = self._game
        for _ in range(round(seconds / FRAME)):
            scene = type(game.scene)
            if self._monkey.advance(FRAME):
                self.deeds[scene] += 1
            self._wait(FRAME)
        self._monkey.let_go_of_all()
        game.inputs.forget_taps()
        if game.inputs.controls() != Controls():
            raise TimeoutError("a key is stuck")

    def _resize(self) -> None:
        if not self._game.fullscreen:
            self._game.set_size(*SIZE)

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self._game.on_update(FRAME)
            self._frames += 1
            if self._frames % FRAMES_A_PICTURE == 0:
                self._game.on_draw()
                self._game.flip()


def kinds_of(scene: type[Scene]) -> set[type[Scene]]:
    """Those that are shown, not those that others are built on."""
    below = scene.__subclasses__()
    return {kind for child in below for kind in kinds_of(child)} if below else {scene}


def thirds(figures: Sequence[float]) -> list[float]:
    """The median of each."""
    return [median(figures[n * len(figures) // 3 : (n + 1) * len(figures) // 3]) for n in range(3)]


def _with_an_easy_campaign(mods: Path) -> ModRegistry:
    (shifts := mods / "easy" / "shifts").mkdir(parents=True)
    (shifts.parent / "mod.toml").write_text('name = "Easy"')
    for name in ("one.txt", "two.txt"):
        (shifts / name).write_text(EASY_SHIFT)
    return ModRegistry(folder=mods)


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
