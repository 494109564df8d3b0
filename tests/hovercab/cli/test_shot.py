import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from hovercab.api import Body, Controls, start_flight
from hovercab.cli.main import main
from tests.helpers import TWO_PADS

NO_GRAPHICS = 'sys.modules.update(dict.fromkeys(["arcade", "pyglet", "skia"]))'
NO_RUNTIME = """from unittest.mock import Mock
error = ImportError("DLL load failed while importing skia: Das Modul wurde nicht gefunden.")
fail = Mock(side_effect=error)
sys.meta_path.insert(0, Mock(find_spec=lambda name, *_: fail() if name == "skia" else None))
pass"""


def hovercab(*arguments, first="pass"):
    """In a process of its own, on a machine with no display."""
    code = f"import sys; {first}; from hovercab.cli.main import main; sys.exit(main())"
    hidden = ("DISPLAY", "ARCADE_HEADLESS")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=120, check=False
    )


@pytest.fixture
def shift(tmp_path):
    path = tmp_path / "shift.txt"
    path.write_text(TWO_PADS + "block brick 200 250 40 30")
    return path


def test_the_mask_is_the_scenery_and_needs_no_graphics(shift, tmp_path):
    out = tmp_path / "mask.png"
    assert hovercab("shot", shift, "-o", out, "--mask", first=NO_GRAPHICS).returncode == 0
    expected = np.zeros((400, 640), np.uint8)
    expected[:36, :280] = expected[:36, 360:] = expected[250:280, 200:240] = 255
    expected[300:305, 40:140] = expected[180:185, 490:590] = 255
    assert np.array_equal(Image.open(out), expected)


def test_a_shot_is_letterboxed_and_shows_the_time_asked_for(shift, tmp_path):
    out = tmp_path / "shot.png"
    assert hovercab("shot", shift, "-o", out, "--size", "640x500", "--at", 1.5).returncode == 0
    pixels = np.array(Image.open(out))
    assert pixels.shape == (500, 640, 3)
    assert not pixels[:50].any()
    assert not pixels[450:].any()
    bubble = (pixels[300:335, 60:180] == (255, 251, 234)).all(axis=2)
    assert bubble.sum() > 200


@pytest.mark.parametrize(
    "option",
    ["--at=nan", "--at=-1", "--at=1e9", "--at=soon", "--size=0x0", "--size=9000x10", "--size=big"],
)
def test_a_bad_option_is_refused(option, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["shot", "1", "-o", str(tmp_path / "out.png"), option])
    assert "is not a" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("first", "said"),
    [
        (NO_GRAPHICS, "a library is missing"),
        (NO_RUNTIME, "Microsoft's Visual C++ runtime is missing"),
        pytest.param(
            "pass",
            "there is no display",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="there is always a display"),
        ),
    ],
    ids=["library", "runtime", "display"],
)
def test_a_machine_that_cannot_show_the_game_gets_one_line(first, said):
    result = hovercab("play", "1", first=first)
    assert result.returncode == 2
    assert result.stderr.startswith(said)
    assert result.stderr.count("\n") == 1


def test_all_of_a_large_field_is_in_its_mask_and_in_a_whole_shot(shift, tmp_path):
    shift.write_text(f"{shift.read_text()}\nsize 2560 800\nblock wood 2400 700 160 100\n")
    mask, whole = tmp_path / "mask.png", tmp_path / "whole.png"
    assert hovercab("shot", shift, "-o", mask, "--mask", first=NO_GRAPHICS).returncode == 0
    assert hovercab("shot", shift, "-o", whole, "--whole", "--size", "640x400").returncode == 0
    solid, picture = np.array(Image.open(mask)), np.array(Image.open(whole)).astype(int)
    assert (solid.shape, solid[700:, 2400:].all()) == ((800, 2560), True)
    assert Image.open(whole).getbbox() == (0, 100, 640, 300)
    red, _, blue = picture[277:298, 602:638].mean(axis=(0, 1))
    assert red > blue + 20


def mask(shift, *options):
    out = shift.with_name("mask.png")
    assert main(["shot", str(shift), "--mask", "-o", str(out), *map(str, options)]) == 0
    return np.array(Image.open(out)) == 255


@pytest.mark.parametrize(
    "thing", ["mover rock 20 100 8 60 300 0 4", "spawn door 20 100 Swing.dx=300 Swing.seconds=4"]
)
def test_the_mask_has_what_is_solid_or_deadly_where_it_is_at_that_time(shift, thing):
    shift.write_text(f"{TWO_PADS}{thing}\nspawn fan 400 100")
    first, later = (np.flatnonzero(mask(shift, "--at", at)[110]) for at in (0, 2))
    assert (first[0], later[0]) == (20, 320)
    assert np.array_equal(first + 300, later)


def test_the_mask_follows_a_key_script_to_its_end_or_to_any_moment(shift, tmp_path):
    shift.write_text(TWO_PADS + "mover rock 200 100 8 60 300 0 4")
    (keys := tmp_path / "wait.keys").write_text("240 -")
    assert np.array_equal(mask(shift, "--keys", keys), mask(shift, "--at", 2))
    for at in (1, 3):
        assert np.array_equal(mask(shift, "--keys", keys, "--at", at), mask(shift, "--at", at))
    assert main(["shot", str(shift), "-o", str(tmp_path / "late.png"), "--at=601"]) == 2


def test_a_shot_shows_the_cab_where_the_keys_have_taken_it(shift, tmp_path):
    (keys := tmp_path / "up.keys").write_text("90 U")
    pictures = []
    for options in (("--keys", keys), ("--at", 0.75)):
        out = tmp_path / "shot.png"
        assert hovercab("shot", shift, "-o", out, "--size", "640x400", *options).returncode == 0
        pictures.append(np.array(Image.open(out)).astype(int))
    flight = start_flight(shift)
    for _ in range(90):
        flight.step(Controls(y=-100))
    cab = flight.world.get(flight.craft, Body)
    box = np.s_[int(cab.y) : int(cab.y + cab.height), int(cab.x) : int(cab.x + cab.width)]
    assert cab.y + cab.height < 284  # clear of where it stood
    assert abs(pictures[0][box] - pictures[1][box]).mean() > 30
