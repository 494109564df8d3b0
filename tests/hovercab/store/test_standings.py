"""Records follow a mod through its versions, and stay with the layout that they were flown on."""

import shutil
from pathlib import Path

import pytest

from components.flight import Controls
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.mod import BASE_GAME, Mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.career import Checkpoint
from hovercab.replay.file import load_replay, packed
from hovercab.replay.recording import record
from hovercab.store.installing import DoubtError, install
from hovercab.store.layouts import layout_of
from hovercab.store.profile import Profile
from hovercab.store.records import Best, Score
from hovercab.store.standings import Standings
from tests.helpers import ROOT, write_mod

pytestmark = pytest.mark.usefixtures("no_shipped_mods")

TEXT = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\n"
SHIFTS = {"shifts/a.txt": TEXT, "shifts/b.txt": TEXT}
UP = [Controls()] * 500 + [Controls(y=-100)] * 400
ALL, NOTHING = {"best", "ghost", "career", "score", "open"}, set()
ADAS = 'name = "Pack"\nauthor = "Ada"\n'


class Games:
    """Each call is a new run of the game, on one player's folder."""

    def __init__(self, home, elsewhere):
        self.home, self.mods, self._elsewhere = home, home / "mods", elsewhere

    def zipped(self, name, manifest, files=SHIFTS):
        folder = self._elsewhere / "source"
        shutil.rmtree(folder, ignore_errors=True)
        write_mod(folder, files | {"mod.toml": manifest})
        return Path(shutil.make_archive(str(self._elsewhere / name), "zip", folder))

    def drop(self, *what, **answer):
        return install(
            self.zipped(*what), ModRegistry(folder=self.mods), Profile(self.home), **answer
        )

    def campaign(self, file):
        return next(
            it for it in ModRegistry(folder=self.mods).entries if it.file_name == file
        ).campaign

    def play(self, file):
        campaign = self.campaign(file)
        shift = campaign.library.load(campaign.shifts[0])
        standings = Standings(Profile(self.home), campaign, shift)
        standings.keep_career(Checkpoint(index=1), None)
        standings.keep_clearing(shift, Best(steps=9, cents=9), record(campaign, shift, UP))
        standings.keep_score(Score(id=file, campaign=standings.key, name="", cents=9, shifts=1))

    def kept(self, file):
        campaign = self.campaign(file)
        standings, (first, second) = Standings(Profile(self.home), campaign), campaign.shifts
        found = {
            "best": standings.best(first),
            "ghost": standings.ghost(first).exists(),
            "career": standings.checkpoints(),
            "score": standings.scores(),
            "open": standings.is_open(second),
        }
        return {name for name, it in found.items() if it}

    @property
    def files(self):
        return sorted(path.name for path in self.mods.iterdir())


@pytest.fixture
def games(home, tmp_path):
    return Games(home, tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "file"),
    [
        ('name = "Pack"', 'name = "Pack"\nversion = "2"', "pack"),
        (ADAS + 'version = "1.9"', ADAS.lower() + 'version = "v1.10"', "pack-2"),
        (ADAS, ADAS + 'id = "gained"', "pack (1)"),
        (ADAS + 'id = "x"', 'name = "New name"\nauthor = "Bo"\nid = "X"', "other"),
        ('name = "P"\nauthor = "Zo\\u00eb"', 'name = "P"\nauthor = "Zoe\\u0308"', "_p"),
    ],
    ids=["same file", "name and author", "gains an id", "id alone", "decomposed"],
)
def test_an_update_keeps_all_records_and_the_old_zip(games, old, new, file):
    before = games.drop("pack", old).place.read_bytes()
    games.play("pack.zip")

    done = games.drop(file, new)

    assert games.files == [done.place.name] == [f"{file.lstrip('_')}.zip"]
    assert games.kept(done.place.name) == ALL
    assert (done.kept_at.name, done.kept_at.read_bytes()) == ("pack.zip", before)
    install(done.kept_at, ModRegistry(folder=games.mods), Profile(games.home), update=True)
    assert (games.files, games.kept("pack.zip")) == (["pack.zip"], ALL)


@pytest.mark.parametrize(
    "other", ['name = "Other"\nid = "y"', ADAS.replace("Ada", "Bo"), ADAS + 'id = "y"']
)
def test_another_mod_in_a_file_of_the_same_name_gets_nothing_of_the_first(games, other):
    games.drop("pack", ADAS + 'id = "x"')
    games.play("pack.zip")
    games.drop("pack", other)
    assert (games.kept("pack.zip"), games.kept("pack 2.zip")) == (ALL, NOTHING)

    (games.mods / "pack 2.zip").replace(games.mods / "pack.zip")
    assert games.kept("pack.zip") == NOTHING
    assert games.kept(games.drop("back", ADAS + 'id = "x"').place.name) == ALL


@pytest.mark.parametrize("update", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ('name = "Pack"', 'name = "Pack"\nversion = "2"', "mod_is_alike"),
        ('name = "Pack"', ADAS, "mod_is_alike"),
        (ADAS + 'version = "1.10"', ADAS + 'version = "1.9"', "mod_is_older"),
    ],
)
def test_in_doubt_nothing_is_done_until_the_player_answers(games, old, new, question, update):
    games.drop("pack", old)
    games.play("pack.zip")
    with pytest.raises(DoubtError, match=question):
        games.drop("new", new)
    assert games.files == ["pack.zip"]

    games.drop("new", new, update=update)

    kept = {file: games.kept(file) for file in games.files}
    assert kept == ({"new.zip": ALL} if update else {"new.zip": NOTHING, "pack.zip": ALL})


def test_two_that_were_both_kept_stay_apart_whichever_is_played_first(games):
    games.drop("old", ADAS)
    games.drop("new", ADAS, {"shifts/c.txt": TEXT, "shifts/d.txt": TEXT}, update=False)
    games.play("new.zip")
    assert games.kept("old.zip") == NOTHING


def test_a_folder_a_twin_or_a_mod_with_other_shifts_is_never_replaced_unasked(games):
    write_mod(games.mods / "work", SHIFTS | {"mod.toml": ADAS, ".git/HEAD": "mine"})
    with pytest.raises(DoubtError, match="mod_is_folder"):
        games.drop("pack", ADAS)
    assert (games.drop("pack", ADAS, update=True).kept_at / ".git/HEAD").read_text() == "mine"

    with pytest.raises(DoubtError, match="mod_is_alike"):
        games.drop("pack", ADAS, {"shifts/c.txt": TEXT})
    shutil.copy(games.mods / "pack.zip", games.mods / "twin.zip")
    with pytest.raises(DoubtError, match="mod_is_twice"):
        games.drop("pack", ADAS + 'version = "2"')


def test_the_same_zip_again_or_a_failed_update_changes_nothing(games, monkeypatch):
    source = games.zipped("pack", ADAS)
    before = source.read_bytes()
    for _ in range(2):
        assert install(source, ModRegistry(folder=games.mods)).replaced is None
    with pytest.raises(ContentError, match="unknown theme"):
        games.drop("pack", ADAS, {"shifts/a.txt": "theme nite\n" + TEXT})
    monkeypatch.setattr(Path, "rename", lambda *_: Path("\N{SNOWMAN}").stat())
    with pytest.raises(ContentError, match="cannot be written"):
        games.drop("pack-2", ADAS + 'version = "2"')
    assert [path.read_bytes() for path in games.mods.iterdir()] == [before]


@pytest.mark.parametrize(("manifest", "shared"), [('name = "Pack"', NOTHING), (ADAS, ALL)])
def test_a_file_may_be_renamed_and_a_name_alone_makes_no_twin_share(games, manifest, shared):
    games.drop("pack", manifest)
    games.play("pack.zip")
    shutil.copy(games.mods / "pack.zip", games.mods / "copy.zip")
    assert games.kept("copy.zip") == shared
    (games.mods / "pack.zip").unlink()
    assert games.kept("copy.zip") == ALL


@pytest.fixture
def played_with_1_0(games):
    """Release 1.0.0 wrote it, while the mod's ZIP had a decomposed accent in its name."""
    shutil.copytree(ROOT / "tests/samples/played/1", games.home, dirs_exist_ok=True)
    return (games.mods / "pack.zip").rename(games.mods / "Cafe\u0301.zip")


@pytest.mark.parametrize("first", ["read", "updated", "absent, then back under another name"])
def test_a_profile_of_format_1_keeps_all(games, played_with_1_0, first):
    [ghost] = map(load_replay, Profile(games.home).replays.paths())
    if first == "read":
        assert games.kept("Café.zip") == ALL
    elif first != "updated":
        played_with_1_0.unlink()
        games.drop("x", ADAS.replace("Ada", "Bo"), dict.fromkeys(SHIFTS, "gravity 1.5\n" + TEXT))
        assert games.kept("x.zip") == NOTHING

    games.drop("pack-2", ADAS + 'version = "2"')

    assert games.kept("pack-2.zip") == ALL
    assert [*map(load_replay, Profile(games.home).replays.paths())] == [ghost]


def test_a_best_of_format_1_stays_with_the_layout_that_an_update_replaces(games, played_with_1_0):
    games.drop("pack", ADAS, SHIFTS | {"shifts/a.txt": TEXT + "block rock 0 0 9 9"})
    assert games.kept("pack.zip") == ALL - {"best", "ghost"}
    games.drop("pack", ADAS)
    assert games.kept("pack.zip") == ALL


PARTS = {
    "shifts/a.txt": TEXT.replace("1>up", "1>up:ada") + "spawn truck 20 20\n",
    "blueprints/truck.toml": 'extends = "lorry"\n',
    "blueprints/lorry.toml": 'extends = "van"\n',
    "blueprints/cab.toml": 'extends = "cab"\n',
    "blueprints/unused.toml": 'extends = "van"\n',
    "passengers/ada.toml": 'extends = "traveller"\n',
}


@pytest.mark.parametrize(
    ("file", "more", "counts"),
    [
        ("shifts/a.txt", "block rock 0 0 9 9", True),
        ("shifts/a.txt", "gravity 1.1", True),
        ("shifts/a.txt", '\n# "unused"\n\nname Unused\ntheme night', False),
        ("blueprints/lorry.toml", "[Body]\nwidth = 50", True),
        ("blueprints/lorry.toml", "#it's unused", False),
        ("blueprints/cab.toml", "[Thrusters]\nup = 300", True),
        ("blueprints/unused.toml", "[Body]\nwidth = 50", False),
        ("passengers/ada.toml", "[Rider]", True),
        ("passengers/ada.toml", '[phrases.de]\nup = "Hinauf"', False),
    ],
)
def test_an_edit_hides_the_best_and_its_ghost_until_it_is_undone(games, file, more, counts):
    mod = write_mod(games.mods / "mine", SHIFTS | PARTS)
    games.play("mine")
    write_mod(mod, {file: PARTS[file] + more})
    assert games.kept("mine") == (ALL - {"best", "ghost"} if counts else ALL)
    games.play("mine")
    write_mod(mod, PARTS)
    assert games.kept("mine") == ALL


def test_a_best_counts_for_what_was_flown_though_the_files_are_saved_meanwhile(games):
    mod = write_mod(games.mods / "mine", SHIFTS | PARTS)
    campaign = games.campaign("mine")
    shift = campaign.library.load(campaign.shifts[0])
    write_mod(mod, SHIFTS | {"blueprints/cab.toml": 'extends = "cab"\n[Thrusters]\nup = 300'})
    standings = Standings(Profile(games.home), campaign, shift)
    standings.keep_clearing(shift, Best(steps=1, cents=1), None)
    assert "best" not in games.kept("mine")
    write_mod(mod, PARTS)
    assert "best" in games.kept("mine")


def test_an_open_campaign_needs_no_shift_to_be_reached(games):
    listed = 'name = "C"\nshifts = ["a", "b"]\nopen = true'
    write_mod(games.mods / "mine", SHIFTS | {"campaign.toml": listed})
    assert games.kept("mine") == {"open"}


def test_an_ace_of_an_earlier_layout_sets_no_medals(games):
    mod = write_mod(games.mods / "mine", SHIFTS | {"replays/a.replay": ""})
    campaign = games.campaign("mine")
    path = campaign.shifts[0]
    ace = record(campaign, campaign.library.load(path), UP)
    (mod / "replays/a.replay").write_bytes(packed(ace))
    for more, steps in [("", ace.result.steps), ("block rock 200 40 240 9", None)]:
        path.write_text(TEXT + more)
        assert Standings(Profile(games.home), campaign).aces_steps(path) == steps


def test_a_layout_is_the_same_in_every_release_and_however_its_files_are_saved():
    """If this fails, players' bests would vanish."""
    shift = PARTS["shifts/a.txt"]
    for text in (shift, shift.upper().replace(" ", "\t ").replace("\n", " # x\r\n")):
        assert layout_of(text, PARTS, Mod(BASE_GAME)) == "c9e17beb9a136104"
