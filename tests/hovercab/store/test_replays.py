import gzip

import pytest
from msgspec.structs import replace

from components.flight import Controls
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.assists import Assists
from hovercab.play.medals import steps_for
from hovercab.replay.file import load_replay, packed
from hovercab.replay.recording import record
from hovercab.store.profile import Profile
from hovercab.store.records import Best
from hovercab.store.standings import Standings
from tests.helpers import CAMPAIGN, shift_of, write_mod

TEXT = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\n"
SHIFT = shift_of(TEXT)


def flown(wait, shift=SHIFT, x=0):
    return record(CAMPAIGN, shift, [Controls()] * wait + [Controls(x=x, y=-100)] * 400)


def test_the_best_is_the_quickest_without_assists(home):
    replays = Profile(home).replays
    helped = replace(flown(400), assists={0: Assists(speed=50)})
    for replay, best in [
        (helped, helped),
        (flown(600), flown(600)),
        (helped, flown(600)),
        (flown(700), flown(600)),
        (flown(500), flown(500)),
    ]:
        replays.keep_best(replays.best_path("A/../b", ""), replay, SHIFT)
        assert [load_replay(path) for path in replays.paths()] == [best]


def test_the_best_of_a_shift_as_it_once_was_stays(home):
    replays, heavy = Profile(home).replays, shift_of("gravity 1.8\n" + TEXT)
    later = record(CAMPAIGN, heavy, [Controls()] * 600 + [Controls(y=-100)] * 2000)
    replays.keep_best(replays.best_path("a", ""), flown(500), SHIFT)
    replays.keep_best(replays.best_path("a", ""), later, heavy)
    assert load_replay(replays.best_path("a", "")) == later
    assert flown(500) in map(load_replay, replays.paths())


@pytest.mark.parametrize(
    ("old", "trouble", "files"),
    [(b"cut", "file_damaged", 2), (gzip.compress(b'{"version": 9}'), "file_newer", 1)],
)
def test_a_file_that_cannot_be_used_is_kept_and_told_once(home, old, trouble, files):
    profile = Profile(home)
    profile.replays.folder.mkdir()
    profile.replays.last.write_bytes(old)
    profile.replays.keep_last(flown(1))
    profile.replays.keep_last(flown(2))
    kept = [path.read_bytes() for path in profile.replays.paths()]
    assert (old in kept, len(kept)) == (True, files)
    assert [told.kind for told in profile.troubles] == [trouble]


def test_a_folder_that_cannot_be_made_is_told(home):
    (home / "replays").write_text("in the way")
    profile = Profile(home)
    profile.replays.keep_last(flown(1))
    assert [told.kind for told in profile.troubles] == ["file_unwritable"]
    assert profile.replays.paths() == []


def test_medals_come_from_the_shipped_flights_and_open_the_secret(tmp_path, home):
    files = {f"shifts/{name}.txt": TEXT for name in "abc"}
    mod = write_mod(tmp_path, files | {"campaign.toml": 'name="M"\nshifts=["a","b"]\nsecret="c"'})
    (mod / "replays").mkdir()
    (mod / "replays/a.replay").write_bytes(packed(ace := flown(400)))
    campaign, profile = ModRegistry([mod]).named[0].campaign, Profile(home)
    standings, (a, b, c) = Standings(profile, campaign), campaign.shifts
    bronze = steps_for("bronze", ace.result.steps)

    def after(path, steps, assisted=False):
        best = Best(steps=steps, cents=0, assisted=assisted)
        standings.keep_clearing(campaign.library.load(path), best, None)
        return standings.medal(path), standings.is_open(c)

    assert campaign.career == (a, b)
    assert after(b, 1) == (None, False)
    assert after(a, 1, assisted=True) == (None, False)
    assert after(a, bronze + 1) == (None, False)
    assert after(a, bronze) == ("bronze", True)
    assert after(a, ace.result.steps) == ("gold", True)
    assert after(a, ace.result.steps - 1) == ("ace", True)


@pytest.mark.parametrize("text", ["\ud800", "#" * 2**24], ids=["no letter", "too large"])
def test_a_daily_that_could_not_be_read_again_is_told_of(text, home):
    profile = Profile(home)
    assert not profile.replays.keep_daily("a", replace(flown(0), shift=text)).exists()
    assert [it.kind for it in profile.troubles] == ["file_unwritable"]
