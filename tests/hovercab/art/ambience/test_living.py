import numpy as np
import pytest

from components.resources import Wind
from components.units import STEP
from hovercab.art.ambience.anchors import MOST_COPIES
from hovercab.art.ambience.cover import paint_cover
from hovercab.art.ambience.living import ACROSS, ALPHA, ANGLE, DOWN, PICTURE, Ambience, X, Y
from hovercab.art.ambience.sheet import bake_sheet
from hovercab.art.ambience.weather import Weather
from hovercab.loading.shifts.vocabulary import DECO_KINDS
from systems.flight.blow import wind_at
from tests.helpers import CAMPAIGN, LIBRARY, THEMES, TWO_PADS, shift_of

TIMES = np.arange(0, 20, 0.1)


def poses_of(picture, text, time, flashes=True):
    """Those of one picture alone."""
    ambience = Ambience(shift_of(f"{text}\n{TWO_PADS}"))
    poses = ambience.at(time, flashes)
    return poses[[ambience.lives[int(n)].picture == picture for n in poses[:, PICTURE]]]


@pytest.mark.parametrize("theme", THEMES)
def test_something_moves_in_every_theme_and_alike_each_time(theme):
    shift = shift_of(f"theme {theme}\n{TWO_PADS}")
    ambience = Ambience(shift)
    first, later = ambience.at(1.0), ambience.at(1.5)
    assert len(first) > 0
    assert not np.array_equal(first, later)
    assert np.array_equal(first, Ambience(shift).at(1.0))
    assert np.isfinite(ambience.at(1e6)).all()


@pytest.mark.parametrize("path", CAMPAIGN.shifts, ids=lambda path: path.stem)
def test_it_fills_under_a_tenth_of_the_screen(path):
    ambience = Ambience(LIBRARY.load(path))
    areas = np.array([picture.width * picture.height for picture in ambience.pictures])
    filled = [
        (areas[poses[:, PICTURE].astype(int)] * abs(poses[:, ACROSS] * poses[:, DOWN])).sum()
        for poses in map(ambience.at, TIMES)
    ]
    assert np.mean(filled) < 0.1 * 640 * 400


@pytest.mark.parametrize("theme", THEMES)
def test_every_picture_is_baked_with_something_in_it(theme):
    decos = "".join(f"deco {kind} 300 300\n" for kind in DECO_KINDS)
    things = "sea 380\nsign red 200 90 40 20\nblock glass 300 90 16 16\n"
    pictures = Ambience(shift_of(f"theme {theme}\n{decos}{things}{TWO_PADS}")).pictures
    sheet, slots = bake_sheet(pictures, 2)
    for *_, top, _, bottom in slots:
        assert sheet[round(top * len(sheet)) : round(bottom * len(sheet)), :, 3].max() > 60


@pytest.mark.parametrize("wind", [-30, 30])
def test_rain_snow_smoke_and_socks_go_with_the_wind(wind):
    for picture, text in (("streak", "theme storm"), ("sock", "deco windsock 300 300")):
        angles = poses_of(picture, f"{text}\nwind {wind}", 1.0)[:, ANGLE]
        assert (np.cos(angles) * wind > 0).all()
    before, after = (poses_of("dot", f"theme snow\nwind {wind}", time) for time in (1.0, 1.1))
    assert np.median(after[:, X] - before[:, X]) * wind > 0
    assert np.median(after[:, Y] - before[:, Y]) > 0
    smoke = poses_of("puff", f"deco chimney 300 300\nwind {wind}", 1.0)
    assert (smoke[:, X].mean() - 300) * wind > 0


def test_streaks_show_only_while_the_wind_blows():
    assert len(poses_of("streak", "wind 0 40 8", 2.0)) > 0
    assert len(poses_of("streak", "wind 0 40 8", 6.0)) == 0


@pytest.mark.parametrize(
    ("picture", "text"),
    [("bolt", "theme storm"), ("shutter", "theme night\nsign red 200 90 40 20")],
)
def test_flashes_can_be_switched_off(picture, text):
    times = TIMES[:70]
    assert any(len(poses_of(picture, text, time)) for time in times)
    assert not any(len(poses_of(picture, text, time, flashes=False)) for time in times)


def test_the_wind_is_summed_as_the_cab_feels_it():
    wind = Wind(steady=-10, gust=50, seconds=0.8)
    felt = np.cumsum([wind_at(step, wind) for step in range(1, 8401)]) * STEP
    weather = Weather(wind)
    for seconds in (1, 29, 30, 70):
        assert weather.blown(seconds) == pytest.approx(felt[seconds * 120 - 1], abs=2)


def test_a_heap_of_chimneys_smokes_only_a_little():
    poses = poses_of("puff", "deco chimney 300 300\n" * 2000, 1.0)
    assert 0 < len(poses) <= MOST_COPIES
    assert poses[:, ALPHA].max() <= 1


def test_a_long_row_of_poles_all_have_their_flags():
    poles = "".join(f"deco flag {x} 300\n" for x in range(10, 610, 20))
    assert len(poses_of("pennant", poles, 1.0)) == 30


def test_solids_and_the_sea_cover_what_passes_behind():
    cover = paint_cover(shift_of(f"block brick 200 100 50 50\nsea 380\n{TWO_PADS}"), 1280, 800)
    assert (cover[200:300, 400:500] == 255).all()
    assert (cover[760:] == 255).all()
    assert (cover[72:760, 500:] == 0).all()
