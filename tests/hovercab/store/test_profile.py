import json
import os
import re
import shutil
import subprocess
import sys
from functools import partial

import pytest
from msgspec.structs import replace

from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.assists import Assists
from hovercab.play.career import FIRST_DAY, Checkpoint
from hovercab.play.flight import Savings
from hovercab.store import json_store
from hovercab.store.careers import Careers
from hovercab.store.home import home_folder
from hovercab.store.identity import Claim, Identity
from hovercab.store.json_store import Trouble
from hovercab.store.profile import Profile
from hovercab.store.records import Best, Records, Score, shift_key
from hovercab.store.settings import Settings
from tests.helpers import CAMPAIGN, ROOT

SAMPLES = ROOT / "tests" / "samples" / "profile"
FILES = "settings.json", "scores.json", "careers.json"
# No field has its default, so one that was dropped or renamed would show.
SETTINGS = Settings(
    music=30,
    effects=40,
    voices=50,
    language="de",
    full_screen=True,
    drawing="pixels",
    shake=False,
    flashes=False,
    high_contrast=True,
    assists=Assists(speed=70, automatic_gear=True, endless_fuel=True, endless_cabs=True),
    campaign="odd-jobs:Odd Jobs",
    mods_off=("mine.zip",),
    trusted_code=("0123456789abcdef" * 4,),
    key_places={"gear": (119, 65505)},
    keys={"up": (122, 25 << 32)},
    buttons={"gear": ("rightshoulder",)},
)
SCORE = Score(id="a1", campaign=CAMPAIGN.key, name="Zoë {0}", cents=12345, shifts=4, assisted=True)
BEST = Best(steps=4000, cents=2900, assisted=True)
SAVINGS = Savings(cents=5100.5, earned=5300, spares=1)
CHECKPOINT = Checkpoint(index=2, savings=SAVINGS, assisted=True)
LAYOUT = "0123456789abcdef"
CLAIM = Claim(key="a:A", place="b:B", mod=Identity(id="c", name="d", author="é"))
FIRST, SECOND = (shift_key(CAMPAIGN.key, path.stem) for path in CAMPAIGN.shifts[:2])


def fill(profile):
    profile.settings.change(lambda _: SETTINGS)
    profile.records.change(lambda records: records.with_score(SCORE).with_claim(CLAIM))
    profile.records.change(lambda it: it.with_flight(FIRST, LAYOUT, BEST).with_reached(SECOND))
    for checkpoint in (FIRST_DAY, CHECKPOINT):
        profile.careers.change(
            partial(Careers.with_checkpoint, campaign=CAMPAIGN, checkpoint=checkpoint)
        )


def assert_filled(profile, first_version=False):
    settings, careers = SETTINGS, [CHECKPOINT, FIRST_DAY]
    records = Records(
        scores=(SCORE,),
        last_name=SCORE.name,
        shifts={FIRST: None, SECOND: None},
        bests={FIRST: {LAYOUT: BEST}},
        claims=(CLAIM,),
    )
    if first_version:
        settings, careers = replace(settings, key_places={}), careers[:1]
        records = replace(records, shifts={FIRST: BEST, SECOND: None}, bests={}, claims=())
    assert (profile.settings.value, profile.records.value) == (settings, records)
    assert profile.careers.value.checkpoints(CAMPAIGN) == careers


def test_the_folder_is_hovercab_home(home):
    assert home_folder() == home


def test_nothing_is_written_until_something_changes_and_then_all_is_kept(home):
    profile = Profile(home / "new")
    assert list(home.iterdir()) == []

    fill(profile)

    assert_filled(Profile(home / "new"))
    assert profile.troubles == []


@pytest.mark.parametrize("version", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_version_opens_whole_however_an_editor_saved_it(version, encoding, home):
    for sample in [*(SAMPLES / "1").iterdir(), *version.iterdir()]:
        (home / sample.name).write_text(sample.read_text("utf-8"), encoding, newline="\r\n")
    assert_filled(Profile(home), first_version=version.name == "1")


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_written_as_the_sample_of_its_version(name, home):
    """If this fails, the format has changed: give it a new version, and a new sample."""
    fill(Profile(home))
    written = json.loads((home / name).read_bytes())
    assert written == json.loads((SAMPLES / str(written["version"]) / name).read_bytes())


def test_the_names_that_records_are_kept_under_stay(home):
    assert {campaign.key for campaign in ModRegistry().campaigns()} >= {
        "City Shifts",
        SETTINGS.campaign,
    }
    replays = Profile(home).replays
    assert replays.best_without_layout(FIRST).name == "best-good-morning-2ccd49d0.replay"
    assert replays.best_path(FIRST, LAYOUT).name == "best-good-morning-032fde1d.replay"


def test_any_name_comes_back_as_it_was(home):
    settings = Settings(mods_off=("caf\udce9.zip", "cafe\u0301", "\u0958\0"))
    Profile(home).settings.change(lambda _: settings)
    assert Profile(home).settings.value == settings


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"\0" * len(data),
        lambda _: b"[]",
        lambda _: b'{"version": 1, "music": 900, "scores": 1, "campaigns": 1}',
        lambda _: b'{"version": 1, "x": ' + b"[" * 100_000,
        lambda data: re.sub(rb"\b(30|4000|5100.5)\b", b"NaN", data),
    ],
    ids=["empty", "cut short", "zeros", "a list", "wrong values", "endless", "no number"],
)
def test_a_damaged_file_is_set_aside_with_one_message(name, damage, home):
    for n in (1, 2):
        data = damage((SAMPLES / "1" / name).read_bytes())
        (home / name).write_bytes(data)

        fill(profile := Profile(home))

        aside = (home / name).with_suffix(f".damaged-{n}.json")
        [trouble] = profile.troubles
        assert (trouble.kind, trouble.file) == ("file_damaged", aside)
        assert (trouble.field == "music") == bool(re.search(b'"music": (900|NaN)', data))
        assert aside.read_bytes() == data
        assert_filled(Profile(home))


@pytest.mark.parametrize(
    ("rest", "place"),
    [('"musik": 5}', "musik"), ('"assists": {"slo": 1}}', "assists.slo"), ("// quiet\n}", "2:1")],
)
def test_a_slip_of_the_hand_is_told_with_its_place(rest, place, home):
    (home / "settings.json").write_text('{"version": 2,\n' + rest)
    assert [it.field for it in Profile(home).troubles] == [place]


@pytest.mark.parametrize("figure", ["NaN", "Infinity", "1e300"])
def test_a_run_with_a_purse_that_cannot_be_shown_is_damaged(figure, home):
    text = (SAMPLES.parent / "nights/1/nights.json").read_text()
    (home / "nights.json").write_text(
        re.sub(r'"cents": [\d.]+', f'"cents": {figure}', text, count=1)
    )
    assert [it.field for it in Profile(home).troubles] == ["runs[0].savings.cents"]


@pytest.mark.parametrize("name", FILES)
def test_a_file_of_a_newer_version_is_left_alone_with_one_message(name, home):
    (home / name).write_text(newer := '{"version": 99, "all": "different"}')

    fill(profile := Profile(home))
    fill(profile)

    assert profile.troubles == [Trouble(kind="file_newer", file=home / name)]
    assert (home / name).read_text() == newer
    assert_filled(profile)


def test_a_read_only_file_is_left_alone_with_one_message(home, monkeypatch):
    shutil.copy(SAMPLES / "1" / "settings.json", home)
    monkeypatch.setattr(os, "access", lambda *_: False)  # chmod would not stop root
    profile = Profile(home)

    for music in (1, 2):
        profile.settings.change(lambda settings, music=music: replace(settings, music=music))

    assert profile.troubles == [Trouble(kind="file_unwritable", file=home / "settings.json")]
    assert (profile.settings.value.music, Profile(home).settings.value.music) == (2, 30)


def test_with_no_folder_to_write_in_the_game_goes_on_from_memory(home):
    (home / "file").touch()
    fill(profile := Profile(home / "file" / "folder"))
    assert [trouble.kind for trouble in profile.troubles] == ["file_unwritable"] * 3
    assert_filled(profile)


def test_a_folder_in_a_files_place_is_left_alone(home):
    (home / "scores.json").mkdir()
    fill(profile := Profile(home))
    assert profile.troubles == [Trouble(kind="file_unreadable", file=home / "scores.json")]


def test_a_refused_replace_is_tried_again_and_a_lasting_one_with_the_next_change(home, monkeypatch):
    real, refusals = os.replace, []

    def refuse(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, "replace", refuse)
    monkeypatch.setattr("hovercab.files.WAITS", (0, 0))
    mine, other = Profile(home), Profile(home)
    refusals += [PermissionError()]
    mine.settings.change(lambda now: replace(now, music=1))
    assert (Profile(home).settings.value.music, mine.troubles) == (1, [])

    refusals += [PermissionError()] * 3
    mine.settings.change(lambda now: replace(now, music=2))
    other.settings.change(lambda now: replace(now, voices=3))
    mine.settings.change(lambda now: replace(now, effects=4))

    assert Profile(home).settings.value == Settings(music=2, voices=3, effects=4)
    assert [trouble.kind for trouble in mine.troubles] == ["file_unwritable"]


def test_a_file_that_could_not_be_read_at_first_is_added_to_once_it_can(home):
    (home / "settings.json").mkdir()
    profile = Profile(home)
    profile.settings.change(lambda now: replace(now, music=1))
    (home / "settings.json").rmdir()
    Profile(home).settings.change(lambda now: replace(now, voices=2))
    profile.settings.change(lambda now: replace(now, effects=3))
    assert Profile(home).settings.value == Settings(music=1, voices=2, effects=3)


def test_whatever_is_written_can_be_read(home, monkeypatch):
    profile = Profile(home)
    many = Records(shifts={f"{'long name ' * 20}/{n}": None for n in range(6000)})
    profile.records.change(lambda _: many)
    assert (home / "scores.json").stat().st_size > 2**20

    profile.records.change(lambda records: records.with_score(replace(SCORE, cents=-1)))
    monkeypatch.setattr(json_store, "MOST_BYTES", 2**21)
    profile.records.change(lambda records: records.with_reached("x" * 2**20))
    in_debt = replace(CHECKPOINT, savings=Savings(cents=-5, earned=10**15))
    profile.careers.change(lambda careers: careers.with_checkpoint(CAMPAIGN, in_debt))

    assert [trouble.kind for trouble in profile.troubles] == ["file_unwritable"]
    again = Profile(home)
    assert (again.records.value, again.troubles) == (many, [])
    assert again.careers.value.checkpoint(CAMPAIGN).savings == Savings(cents=0, earned=10**12)


SCORER = """
import os, sys
from hovercab.store.profile import Profile
from hovercab.store.home import home_folder
from hovercab.store.records import Score
from hovercab.store import json_store
json_store.LOCK_SECONDS = 120  # so that a busy machine does not decide
profile, game = Profile(home_folder()), sys.argv[1]
print(flush=True)
sys.stdin.read()
if game == "dies":
    os.fsync = lambda _: os._exit(9)
if game == "refused":
    real, os.replace = os.replace, lambda *_: os.stat("")
    profile.records.change(lambda records: records.with_reached("saved on leaving"))
    os.replace = real
    sys.exit()
for n in range(40):
    score = Score(id=f"{game}{n}", campaign=f"{game}{n}", name="", cents=n, shifts=0)
    profile.records.change(lambda records, score=score: records.with_score(score))
"""


def run_games(*names):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    games = [subprocess.Popen([sys.executable, "-c", SCORER, name], **pipes) for name in names]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.close()  # all set off together
    return [game.wait() for game in games]


def test_two_games_at_once_lose_no_score(home):
    assert run_games("a", "b") == [0, 0]
    assert len(Profile(home).records.value.scores) == 80


def test_a_change_that_was_refused_is_saved_on_leaving(home):
    assert run_games("refused") == [0]
    assert list(Profile(home).records.value.shifts) == ["saved on leaving"]


def test_a_game_that_dies_while_it_saves_loses_nothing_and_locks_nobody_out(home):
    fill(Profile(home))
    assert run_games("dies") == [9]

    assert_filled(profile := Profile(home))
    fill(profile)
    assert profile.troubles == []
