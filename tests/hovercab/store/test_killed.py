"""A game that is killed leaves what is on the disk just then. Here that is seen at every moment."""

import shutil
import sys
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from hovercab.editor.document import Document
from hovercab.editor.files.recovery import Recovery
from hovercab.editor.text.rows import decode
from hovercab.loading.key_scripts import read_key_script
from hovercab.loading.mods.registry import ModRegistry
from hovercab.night.run import Run
from hovercab.replay.file import load_replay
from hovercab.store.careers import Careers, SavedCareer
from hovercab.store.failures import log_failure
from hovercab.store.installing import install
from hovercab.store.nights import LatestKeys
from hovercab.store.profile import Profile
from tests.helpers import ROOT, TWO_PADS, shift_of, write_mod

SAMPLES = ROOT / "tests" / "samples"
REPLAY = load_replay(SAMPLES / "replays/1.replay")
RUN = Run(id="a", seed="a")
TOUCHING_THE_DISK = "open", "write", "flush", "close", "__exit__", "replace", "rename", "unlink"
recovery_in = cache(Recovery)


def flown(n):
    return replace(REPLAY, result=replace(REPLAY.result, steps=1000 - n))


def career(n):
    return Careers(campaigns={"a": SavedCareer(shift="a", cents=n, earned=n, spares=1)})


def save_a_shift(home, n):
    Document(decode(f"name {n}".encode()), None).save_as(home / "mine.txt")


def keep_a_draft(home, n):
    recovery = recovery_in(home / "drafts")
    recovery.keep(Document(decode(b""), None), decode(f"name {n}".encode()))
    recovery.release()


SAVES = {
    "settings": lambda home, n: Profile(home).settings.change(lambda it: replace(it, music=n)),
    "scores": lambda home, n: Profile(home).records.change(lambda it: it.with_reached(str(n))),
    "careers": lambda home, n: Profile(home).careers.change(lambda _: career(n)),
    "nights": lambda home, n: Profile(home).nights.change(
        lambda it: replace(it, runs=(replace(it.runs[0], seed=str(n)),))
    ),
    "a night's keys": lambda home, n: LatestKeys(home, RUN).write(f"{n} U"),
    "badges": lambda home, n: Profile(home).badges.change(lambda it: replace(it, won=(str(n),))),
    "last flight": lambda home, n: Profile(home).replays.keep_last(flown(n)),
    "ghost": lambda home, n: Profile(home).replays.keep_best(
        home / "replays/best.replay", flown(n), shift_of(TWO_PADS)
    ),
    "daily": lambda home, n: Profile(home).replays.keep_daily("a", flown(n)),
    "added replay": lambda home, n: Profile(home).replays.add(SAMPLES / f"replays/{n}.replay"),
    "shift": save_a_shift,
    "draft": keep_a_draft,
    "log": lambda _, n: log_failure(ValueError(n)),
}


def seen_in(folder):
    """The game passes over hidden files and locks."""
    paths = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if name.suffix != ".lock" and not any(part[0] == "." for part in name.parts)
    }


def moments_of(save, folder):
    """What the folder holds before, and after each call that could change it."""
    moments = [seen_in(folder)]

    def look(_frame, event, function):
        if event == "c_return" and function.__name__ in TOUCHING_THE_DISK:
            owner = function.__self__
            if type(owner).__module__ == "_io" or type(owner) is type(sys):
                moments.append(seen_in(folder))

    sys.setprofile(look)
    try:
        save()
    finally:
        sys.setprofile(None)
    return [*moments, seen_in(folder)]


def is_all_or_nothing(moments):
    return moments[0] != moments[-1] and all(it in (moments[0], moments[-1]) for it in moments)


@pytest.mark.parametrize("kind", SAVES)
def test_each_file_is_whole_at_every_moment(kind, home):
    shutil.copy(SAMPLES / "nights/1/nights.json", home)
    SAVES[kind](home, 1)
    assert is_all_or_nothing(moments_of(lambda: SAVES[kind](home, 2), home))


def test_a_nights_keys_end_where_they_were_last_written(home):
    for keys in ("1 U\n" * 50, "7 L"):
        LatestKeys(home, RUN).write(keys)
    assert [hold.steps for hold in read_key_script(LatestKeys(home, RUN).read())] == [7]


def test_a_plain_write_would_be_noticed(home):
    (home / "a").write_text("old")
    assert not is_all_or_nothing(moments_of(lambda: (home / "a").write_text("new"), home))


def test_a_mod_that_is_updated_is_whole_and_its_old_version_is_never_gone(home, tmp_path):
    versions = []
    for n in (1, 2):
        mod = write_mod(tmp_path / "mod", {"mod.toml": f'name = "A"\nid = "a"\nversion = "{n}"'})
        versions.append(Path(shutil.make_archive(str(tmp_path / f"{n}/a"), "zip", mod)))
    old, new = (path.read_bytes() for path in versions)
    registry = ModRegistry(folder=home / "mods")
    install(versions[0], registry)
    moments = moments_of(lambda: install(versions[1], registry), home)
    held = {frozenset(data for name, data in it.items() if name.endswith(".zip")) for it in moments}
    assert held == {frozenset([old]), frozenset([old, new])}
