"""Limits that hold however the content is laid out, and what it costs to come near them."""

import tracemalloc
from zipfile import ZipFile

import pytest

from components.airframes import Tilt
from components.flight import Controls
from components.shapes import Polygon
from hovercab.cli.main import main
from hovercab.loading import key_scripts
from hovercab.loading.campaigns import load_campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods import slips
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.solid_pixels import solid_pixels
from hovercab.replay import file
from hovercab.replay.recording import record
from systems.shared.raster import rasterize
from tests.helpers import TWO_PADS, flight_of, library_of, shift_of


def test_a_polygon_whose_edges_all_cross_all_rows_takes_little_memory():
    corners = [(x, y) for x in range(2000) for y in ((1000, 0), (0, 1000))[x % 2]]
    tracemalloc.start()
    solid = rasterize([Polygon(corners=tuple(corners))], 0, 0, 2000, 1000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert solid[:, ::2].all()
    assert not solid[:, 1::2].any()
    assert peak < 20e6


@pytest.mark.parametrize(
    ("x", "y", "area"), [(-5, 390, 150), (630, 200, 200), (700, 500, 0), (-30, 200, 0)]
)
def test_spawned_scenery_counts_as_far_as_it_is_in_the_field(x, y, area):
    wall = f"\nspawn door {x} {y} -Door Body.width=20 Body.height=20"
    assert (
        solid_pixels(flight_of(TWO_PADS + wall)) ^ solid_pixels(flight_of(TWO_PADS))
    ).sum() == area


def test_the_files_of_a_zip_count_together_in_whatever_folder(tmp_path):
    with ZipFile(tmp_path / "mine.zip", "w") as archive:
        for name in ("mod.toml", *(f"{n % 2}/{n}" for n in range(5000))):
            archive.writestr(name, "")
    with pytest.raises(ContentError, match="the limit is 5,000"):
        open_mod(tmp_path / "mine.zip")


def test_a_campaign_without_a_file_loses_no_shift_in_silence(tmp_path):
    shifts = {f"shifts/{n}.txt": "" for n in range(200)}
    assert len(load_campaign(library_of(tmp_path, shifts)).shifts) == 200
    with pytest.raises(ContentError, match="too many shifts: the limit is 200"):
        load_campaign(library_of(tmp_path, {"shifts/more.txt": ""}))


@pytest.mark.parametrize("read_first", [[], [10], range(21)])
def test_how_deep_extends_may_go_does_not_depend_on_what_was_read_before(read_first, tmp_path):
    heirs = {f"blueprints/{n + 1}.toml": f'extends = "{n}"' for n in range(21)}
    library = library_of(tmp_path, {"blueprints/0.toml": "[Deadly]", **heirs})
    for number in read_first:
        library.blueprint(str(number))
    with pytest.raises(ContentError, match="more than 20 deep"):
        library.blueprint("21")
    assert "Deadly" in library.blueprint("20").tables


def test_a_line_of_a_key_script_is_read_once_however_often_it_stands():
    first, second = key_scripts.read_key_script("1 U\n1 U")
    assert first is second


def test_guessing_at_mistyped_titles_has_an_end(tmp_path, monkeypatch):
    guesses = []
    monkeypatch.setattr(slips, "closest", lambda key, *_: guesses.append(key))
    titles = "[shifts]\n" + "".join(f'other-{n} = "A"\n' for n in range(300))
    load_mod(library_of(tmp_path, {"languages/en.toml": titles}).mods[0])
    assert len(guesses) == 200


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_MODS", "MOST_FILES"])
def test_no_replay_is_made_that_could_not_be_read(limit, tmp_path, monkeypatch):
    library = library_of(tmp_path, {})
    monkeypatch.setattr(file, limit, 1)
    with pytest.raises(ContentError, match="cannot be kept as a replay"):
        record(load_campaign(library), read_shift(TWO_PADS, library), [Controls()])


def test_a_film_is_refused_at_a_size_that_would_not_fit_in_memory(capsys):
    with pytest.raises(SystemExit):
        main(["replay", "a.replay", "--gif", "a.gif", "--size", "2049x400"])
    assert "from 16 to 2048" in capsys.readouterr().err


def test_the_corners_of_a_blueprint_count_together(tmp_path):
    comb = f"[[shapes]]\npoly = {[[n, n % 2] for n in range(200)]}\n"
    library = library_of(tmp_path, {f"blueprints/{n}.toml": comb * n for n in (10, 11)})
    assert len(library.blueprint("10").shapes) == 10
    with pytest.raises(ContentError, match="too many corners: the limit is 2,000"):
        library.blueprint("11")


def test_spawns_that_change_a_field_share_the_masks_of_their_lean():
    lines = "".join(f"\nspawn leaner 300 100 Tilt.rate={rate}" for rate in (5, 6))
    first, second = (spawn.blueprint.get(Tilt) for spawn in shift_of(TWO_PADS + lines).spawns)
    assert first.poses[0] is second.poses[0]


def test_a_list_in_a_spawn_line_has_an_end():
    lines = "\nspawn door 500 100 as d\nspawn button 400 100 Switch.doors=" + "d," * 200
    assert len(shift_of(TWO_PADS + lines).spawns[1].links) == 200
    with pytest.raises(ContentError, match="the limit is 200 values"):
        shift_of(f"{TWO_PADS}{lines}d")


def test_a_cue_has_no_more_bursts_than_a_frame_can_bear(tmp_path):
    burst = '{speck = "dot", colour = ["#ffffff", "#000000"], size = [1, 1], seconds = 1},'
    library = library_of(tmp_path, {"effects.toml": f"[cues.Exhaust]\nparticles = [{burst * 25}]"})
    with pytest.raises(ContentError, match="at most 24"):
        library.effects  # noqa: B018
