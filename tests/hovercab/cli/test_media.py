"""The manual's mod of pictures and recordings, from `check` to another player's profile."""

import shutil
from base64 import b64decode
from zipfile import ZipFile

import pytest

from components.flight import Controls
from hovercab.cli.main import main
from hovercab.editor.document import Document
from hovercab.editor.files.export import exported
from hovercab.editor.workspace import Workspace
from hovercab.loading.mods.mod import BASE_GAME, Mod, stamp_of
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.render.recording import RecordingCanvas
from hovercab.replay.file import load_replay, packed
from hovercab.replay.recording import record
from hovercab.store.home import home_folder
from hovercab.store.installing import install
from hovercab.store.layouts import layout_of
from tests.editing import REGISTRY
from tests.helpers import ROOT
from tests.media import SAUCER, SHIFT, drawn, manuals_mod, pixels, wav


def test_it_is_checked_proved_exported_and_replayed_without_the_mod(tmp_path, capsys):
    unused = {"pictures/photo.png": b"junk", "sounds/old.wav": b"junk"}
    mod = manuals_mod(tmp_path / "mod", unused | {"sounds/crash.wav": wav()})
    shift, replay, out = mod / "shifts/a.txt", tmp_path / "a.replay", tmp_path / "out.zip"
    assert main(["check", str(mod)]) == 0
    assert "with 2 warnings" in capsys.readouterr().out
    assert main(["prove", str(shift), "--record", str(replay)]) == 0
    export = exported(Workspace(Document.open(shift), REGISTRY).now)
    assert set(export.left_out) == {*unused, "badges.toml", "fittings/afterburner.toml"}
    out.write_bytes(export.data)
    shutil.rmtree(mod)
    assert "sounds/crash.wav" in ZipFile(out).namelist()
    assert main(["check", str(out)]) == 0
    install(out, ModRegistry(folder=home_folder() / "mods"))
    assert main(["prove", "saucer"]) == 0
    assert load_replay(replay).version == 2
    assert main(["replay", str(replay), "--verify"]) == 0


def test_the_sample_of_a_replay_with_pictures_verifies():
    assert main(["replay", str(ROOT / "tests/samples/replays/2.replay"), "--verify"]) == 0


def test_long_music_is_left_out_of_a_replay(tmp_path):
    campaign = load_mod(Mod(manuals_mod(tmp_path, {"sounds/song.wav": wav(50)})))
    replay = record(campaign, campaign.library.load(campaign.shifts[0]), [Controls()])
    assert replay.mods[0]["sounds/song.wav"] == ""
    assert b64decode(replay.mods[0]["sounds/putt.wav"]).startswith(b"RIFF")
    (tmp_path / "a.replay").write_bytes(packed(replay))
    assert main(["replay", str(tmp_path / "a.replay"), "--verify"]) == 0


@pytest.mark.parametrize(
    ("file", "data", "place"),
    [
        ("sounds/putt.wav", b"junk", "saucer.toml:5: `putt.wav`: it is damaged"),
        ("sounds/putt.wav", wav(31, 100), "a.txt:7: `putt.wav`: too long"),
        ("sounds/putt.wav", wav()[:9999], "saucer.toml:5: `putt.wav`: it is damaged or cut"),
        ("sounds/putt.wav", None, "saucer.toml:5: unknown sound"),
        ("sounds/two.wav", None, "alien.toml:6: unknown sound"),
        ("sounds/song.wav", b"junk", "mine.toml:2: `song.wav`"),
        ("sounds/crash.wav", b"junk", "crash.wav: it is damaged"),
        ("pictures/hills.png", b"junk", "mine.toml:7: `hills.png`"),
        ("pictures/alien.png", None, "alien.toml:1: unknown picture"),
    ],
)
def test_check_names_a_bad_file_and_its_line(tmp_path, capsys, file, data, place):
    manuals_mod(tmp_path, {file: data})
    if data is None:
        assert not (tmp_path / file).exists()
    assert main(["check", str(tmp_path)]) == 1
    assert place in capsys.readouterr().out


def test_the_craft_and_the_rider_have_their_own_sounds(tmp_path):
    campaign = load_mod(Mod(manuals_mod(tmp_path)))
    library = campaign.library
    flight = Flight(library.load(campaign.shifts[0]))
    view = FlightView(flight, campaign, library.language())
    for _ in range(10):
        flight.step(Controls(y=-100))
    assert set(view.listen([]).hums) == {"putt.wav"}
    says, english = library.passenger("alien").says, library.language()
    lines = ("hey", 2, english), ("pad", 2, english), ("pad", 1, english)
    assert [says(*line).recording for line in lines] == ["hey.wav", "two.wav", ""]
    assert says("hey", 2, library.language("de")).recording == ""


def test_a_rider_with_a_picture_gets_no_limbs(tmp_path):
    campaign = load_mod(Mod(manuals_mod(tmp_path)))
    flight, canvas = Flight(campaign.library.load(campaign.shifts[0])), RecordingCanvas()
    for _ in range(150):
        flight.step(Controls())
    FlightView(flight, campaign, campaign.library.language()).draw(canvas.target)
    drawn = {it.picture.name: it.picture for it in canvas.sprites}
    assert not {"arm", "leg"} & drawn.keys()
    assert drawn["figure"].edges == (-7, -21, 7, 1)  # 12 by 20 on its feet, and a margin


def test_a_layout_goes_by_the_mask_and_any_saved_file_is_noticed(tmp_path):
    def layout(changes):
        return layout_of(SHIFT, Mod(manuals_mod(tmp_path, changes)).rule_files, Mod(BASE_GAME))

    first, solid = layout({}), pixels(SAUCER, 3, margin=5)
    assert layout({"pictures/saucer.png": drawn(solid, (1, 2, 3))}) == first
    assert layout({"pictures/hills.png": drawn(solid), "pictures/alien.png": drawn(solid)}) == first
    assert layout({"pictures/saucer.png": drawn(solid[::-1])}) != first
    for file in "pictures/saucer.png", "sounds/putt.wav":
        before = stamp_of(tmp_path)
        (tmp_path / file).write_bytes(b"new")
        assert stamp_of(tmp_path) != before
