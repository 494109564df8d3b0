"""Let a monkey play the game, in every scene. For Linux.

It is led from the title to a scene, or into a flight of each mode, and left alone there. Meanwhile
a mod is edited, well or badly, and files are dropped on the window. Then the way back must be
found, and memory is measured. The minutes are the monkey's, on a clock that runs as fast as it can.
Exits 1 at a traceback, a stuck state, a scene or mode that it never touched, or growth in memory.
Twenty minutes reach every scene, and fill the caches: a shorter run than an hour shows growth.
"""

import gc
import os
import sys
import tempfile
import traceback
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import cycle
from mmap import PAGESIZE
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from msgspec.structs import replace

from components.flight import Controls
from hovercab.cli.shared.graphics import open_editor
from hovercab.loading.mods.registry import ModRegistry
from hovercab.night.run import Offer
from hovercab.night.run import Run as NightRun
from hovercab.play.assists import Assists
from hovercab.sound.player import SoundPlayer
from hovercab.store.careers import Careers
from hovercab.store.home import mods_folder
from hovercab.store.profile import Profile
from hovercab.store.records import Best, Records, shift_key
from hovercab.store.settings import Settings
from hovercab.ui.audio.soundtrack import Soundtrack
from hovercab.ui.audio.voices import Voices
from hovercab.ui.failure import back_to_the_title
from hovercab.ui.flows.dropping import accept_drops
from hovercab.ui.flows.front import show_title
from hovercab.ui.scenes.pages.ways import is_for_several
from hovercab.ui.window import GameWindow, Scene
from tools.benchmarks.display import sandbox
from tools.fuzz import spoilt
from tools.monkey import Hands, Monkey
from tools.routes import EASY, EASY_SHIFT, FLIGHTS, ROUTES, SCRATCH, Guide

ROOT = Path(__file__).parents[1]
COOKBOOK, SAMPLES = ROOT / "docs/cookbook", ROOT / "tests/samples"
SIZE = 640, 400
FRAME, FRAMES_A_PICTURE = 1 / 30, 15
SECONDS_ALONE, SECONDS_IN_THE_EDITOR, SECONDS_IN_FLIGHT = 6, 60, 68  # so all take 20 minutes
SETTLING_SECONDS = 2  # for the title to be drawn at its size
MOST_GROWTH = 5  # megabytes, from the middle third of the run to the last; the first fills caches


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60, help="default: 60")
    parser.add_argument("--only", default="", help="only the routes that have this word")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    # With threads, software GL keeps deleted textures in its queue for a while. They come and go
    # by 100 MB, which would hide a leak of the game's.
    os.environ.setdefault("LP_NUM_THREADS", "0")
    with sandbox() as folder:
        home = Path(folder)
        _write_nowhere_but_in(home)
        registry = ModRegistry(folder=home / "mods")
        with closing(Soundtrack(SoundPlayer(), Voices(), registry.base.library)) as sound:
            game = GameWindow(registry, Profile(home), sound, SIZE)
            game.open_editor = open_editor
            game.set_vsync(False)
            accept_drops(game)
            run = Run(game, options.seed)
            run.go_on_for(60 * options.minutes, options.only)
        os.chdir(home.parent)
    print("Deeds:", ", ".join(f"{scene.__name__} {n}" for scene, n in run.deeds.most_common()))
    print("Seconds in flight:", ", ".join(f"{mode} {n:.0f}" for mode, n in run.flown.items()))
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
        self._monkey = Monkey(game, seed, self._edit_a_mod, self._drop_a_file)
        self._guide = Guide(game, Hands(game), self._wait)
        self._frames = 0
        self._failures: dict[str, str] = {}  # one for each place in the code
        self.deeds = Counter[type[Scene]]()
        self.flown = dict.fromkeys(FLIGHTS, 0.0)  # seconds in the air, by mode
        self.megabytes: list[float] = []

    def go_on_for(self, seconds: float, only: str = "") -> None:
        """After a failure it goes on from the title, to find more."""
        show_title(self._game)
        all_routes = [*FLIGHTS.items(), *(("", route) for route in ROUTES)]
        routes, done = cycle(it for it in all_routes if only in it[1]), 0
        while done < seconds:
            mode, route = next(routes)
            alone = SECONDS_IN_THE_EDITOR if route == "editor" else SECONDS_ALONE
            try:
                route = self._begin_anew(route, to_fly=bool(mode))
                self.megabytes.append(self._measure())
                print(
                    f"{done // 60:2}:{done % 60:02} {self.megabytes[-1]:4.0f} MB  {route}",
                    flush=True,
                )
                self._guide.follow(route)
                if mode:
                    self._fly(mode)
                self._let_loose(alone)
                self._resize()
                self._guide.go_home()
            except Exception as error:
                place = str(traceback.extract_tb(error.__traceback__)[-1])
                self._failures.setdefault(place, f"After {done} s: {traceback.format_exc()}")
                print(f"Failed: {error!r}", flush=True)
                back_to_the_title(self._game)
            done += alone + SECONDS_IN_FLIGHT * bool(mode)

    def faults(self) -> list[str]:
        faults = list(self._failures.values())
        if untouched := sorted(scene.__name__ for scene in kinds_of(Scene) - self.deeds.keys()):
            faults.append(f"The monkey never touched: {', '.join(untouched)}")
        if unflown := [mode for mode, seconds in self.flown.items() if not seconds]:
            faults.append(f"The monkey never flew: {', '.join(unflown)}")
        _, middle, last = thirds(self.megabytes)
        if last - middle > MOST_GROWTH:
            faults.append(f"Memory grew by {last - middle:.1f} MB; {MOST_GROWTH} are allowed")
        return faults

    def _begin_anew(self, route: str, *, to_fly: bool) -> str:
        """With the usual keys, no career, and all shifts open. Fills in the route's SHIFT."""
        game, chance = self._game, self._chance
        self._monkey.let_go_of_all()
        assists = Assists(endless_cabs=to_fly)  # or it would not fly for long
        game.change_settings(lambda now: Settings(language=now.language, assists=assists))
        self._resize()
        _write_mods()
        game.registry.look_again()
        campaigns = list(game.registry.campaigns())
        easy = next(it for it in campaigns if it.name == EASY)
        keys = [shift_key(it.key, path.stem) for it in campaigns for path in it.shifts]
        all_open = Records(shifts=dict.fromkeys(keys, Best(steps=1, cents=0)))
        game.profile.records.change(lambda _: all_open)
        game.profile.careers.change(lambda _: Careers())
        runs = _easy_runs(chance) if "continue" in route else ()
        game.profile.nights.change(lambda now: replace(now, runs=runs))
        for_one = (
            it
            for it in chance.sample(campaigns, len(campaigns))
            if it.shipped_replay(it.shifts[0]) and it.has_career and not is_for_several(it)
        )
        game.choose_campaign(next(for_one) if route.startswith("shifts") else easy)
        game.show(game.scene)  # the title lays out its menu for that
        flown = [*filter(game.campaign.shipped_replay, game.campaign.shifts)]
        return route.replace("SHIFT", chance.choice(flown or game.campaign.shifts).stem)

    def _measure(self) -> float:
        """Without its children, which come and go, or mapped files, which the system may drop."""
        self._wait(SETTLING_SECONDS)
        gc.collect()
        _, resident, of_files, *_ = Path("/proc/self/statm").read_text().split()
        return (int(resident) - int(of_files)) * PAGESIZE / 1e6

    def _fly(self, mode: str) -> None:
        for _ in range(round(SECONDS_IN_FLIGHT / FRAME)):
            self.flown[mode] += FRAME * bool(self._game.scene.inspected)
            self._monkey.advance(FRAME, flying=True)
            self._wait(FRAME)

    def _edit_a_mod(self) -> None:
        texts = [path.read_text("utf-8") for path in sorted(COOKBOOK.glob("shifts/*.txt"))]
        text = self._chance.choice(texts)
        text = spoilt(text, texts, self._chance) if self._chance.random() < 0.5 else text
        with suppress(FileNotFoundError):  # the monkey has removed the mod
            (mods_folder() / SCRATCH / "shifts/one.txt").write_text(text, "utf-8")

    def _drop_a_file(self) -> None:
        files = [*SAMPLES.glob("replays/*"), *SAMPLES.glob("played/*/mods/*"), Path(__file__)]
        Hands(self._game).send("on_file_drop", 0, 0, [str(self._chance.choice(sorted(files)))])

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


def _write_mods() -> None:
    for mod in (EASY, SCRATCH):
        (shifts := mods_folder() / mod / "shifts").mkdir(parents=True, exist_ok=True)
        (shifts.parent / "mod.toml").write_text(f'name = "{mod}"')
        (shifts.parent / "languages").mkdir(exist_ok=True)
        (shifts.parent / "languages/en.toml").write_text('[credits]\nFlying = "A monkey"')
        for name in ("one.txt", "two.txt"):
            (shifts / name).write_text(EASY_SHIFT)


def _easy_runs(chance: Random) -> tuple[NightRun, ...]:
    """A Long Night and a daily, whose first shift pays for any fitting."""
    text = f"{EASY_SHIFT}when Boarded once do pay 5000"
    offer = Offer(text=text, name=EASY, features=(), level=1, risk=0, bonus=0)
    seeds = {day: str(chance.random()) for day in ("", "2031-12-24")}
    return tuple(NightRun(id=it, seed=it, day=day, offers=(offer,)) for day, it in seeds.items())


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
