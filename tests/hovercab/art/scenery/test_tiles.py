"""A large field is painted in tiles: they fit one another, and what is seen is what collides."""

import numpy as np
import pytest
import skia
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from components.shapes import Box, Polygon
from hovercab.art.pen import path_of, pixels_of, stroke
from hovercab.art.scenery.backdrops.planes import depths_of, planes_of
from hovercab.art.scenery.front import Front
from hovercab.art.scenery.plan import DECO_REACH
from hovercab.art.scenery.signs import chains_of
from hovercab.art.still import paint_still
from hovercab.loading.looks.themes import PAINTERS, PATTERNS, Layer
from hovercab.loading.shifts.description import Solid
from hovercab.loading.shifts.vocabulary import DECO_KINDS
from systems.shared.raster import rasterize
from tests.helpers import LIBRARY, MATERIALS, THEMES, TWO_PADS, shift_of
from tests.hovercab.art.test_still import outlines, widened

LARGEST = "size 6400 4000\n"
BARE = shift_of(LARGEST + TWO_PADS)


def painted(art, left, top, width, height):
    surface = skia.Surface(width, height)
    surface.getCanvas().translate(-left, -top)
    list(art.stages(surface.getCanvas(), (left, top, left + width, top + height)))
    return pixels_of(surface).astype(int)


def in_tiles(art, left, top, width, height, side):
    columns, rows = range(left, left + width, side), range(top, top + height, side)
    return np.vstack([np.hstack([painted(art, x, y, side, side) for x in columns]) for y in rows])


def seams(art, *window, side=60):
    """The share of pixels that differ. skia smooths a curve a little otherwise where it is cut."""
    return (np.abs(painted(art, *window) - in_tiles(art, *window, side)).max(axis=2) > 24).mean()


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_pattern_goes_on_across_the_seams(pattern):
    shapes = (
        Box(x=3003, y=2007, width=131, height=170),
        Polygon(corners=((3140, 2090), (3160, 2045), (3215, 2045), (3235, 2090))),
        Box(x=3140, y=2110, width=2000, height=1000),
        Box(x=3140, y=2010, width=300, height=12),
    )
    theme = replace(LIBRARY.theme("night"), patterns={"plain": pattern})
    scenery = tuple(Solid(line=1, outline=it, material="plain") for it in shapes)
    assert seams(Front(replace(BARE, theme=theme, scenery=scenery)), 3000, 2000, 240, 180) < 0.002


def test_so_does_all_else_that_stands_still():
    things = (
        "theme night\nsea 2150\nsign pink 3020 2040 90 30 SEAMS\nblock rock 2900 1000 400 50\n"
        "lift 3 3150 1900 50 2140 9\nmover van 3000 2100 30 14 200 -30 8\ndeco crane 3200 2100\n"
    )
    front = Front(shift_of(LARGEST + things + TWO_PADS), high_contrast=True)
    assert seams(front, 3000, 2000, 240, 180) < 0.002


def test_no_decoration_reaches_further_than_the_tiles_are_told():
    decos = "".join(f"deco {kind} 3000 2000\n" for kind in DECO_KINDS)
    front = Front(shift_of(f"{LARGEST}theme night\n{decos}{TWO_PADS}"))
    inked = np.argwhere(painted(front, 2850, 1850, 300, 300)[..., 3])
    assert 60 < np.abs(inked - 150).max() < DECO_REACH


@settings(max_examples=15)
@given(st.lists(outlines, min_size=1, max_size=5), st.sampled_from(("rock", *MATERIALS)))
def test_any_shapes_are_painted_where_they_are_solid(shapes, material):
    pieces = (Solid(line=n, outline=it, material=material) for n, it in enumerate(shapes))
    shift = replace(BARE, scenery=tuple(pieces), gate=(6000, 6100))
    edges = skia.Surface(512, 384)
    edges.getCanvas().translate(-64, -64)
    for shape in shapes:
        edges.getCanvas().drawPath(path_of(shape), stroke("#000000", 1))
    clear_of_edges = ~widened(pixels_of(edges)[..., 3] > 0)
    ink = in_tiles(Front(shift), 64, 64, 512, 384, side=128)[..., 3]
    assert (ink == 255 * rasterize(shapes, 64, 64, 512, 384))[clear_of_edges].all()


@pytest.mark.parametrize("name", THEMES)
def test_every_theme_has_a_backdrop_in_depth_that_is_whole_in_every_corner(name):
    planes = planes_of(replace(BARE, theme=LIBRARY.theme(name)))
    assert len(planes) >= 3
    for camera in ((0, 0), (5760, 3600)):
        x, y = map(round, planes[0].corner(*camera))
        assert (painted(planes[0], x, y, 640, 400)[..., 3] == 255).all()


@pytest.mark.parametrize("painter", sorted(set(PAINTERS) - {"sun", "planet", "lighthouse"}))
def test_a_layer_reaches_both_ends_of_the_field(painter):
    layer = Layer(painter=painter, colour="#808080", y=300, count=6, depth=4)
    theme = replace(BARE.theme, layers=(Layer(painter="sun", colour="#ffffff"), layer))
    plane = planes_of(replace(BARE, theme=theme))[1]
    for camera in ((0, 3600), (5760, 3600)):
        assert painted(plane, *map(round, plane.corner(*camera)), 640, 400)[..., 3].any()


def test_layers_without_a_depth_come_nearer_and_the_sky_stays_with_the_one_before():
    names = "sun", "hills", "glow", "skyline", "clouds", "woods"
    theme = replace(BARE.theme, layers=tuple(Layer(painter=it, colour="#000000") for it in names))
    assert depths_of(theme) == [40, 14, 14, 8, 8, 5]


def test_chains_end_in_the_first_solid_above_their_sign():
    text = f"{LARGEST}block rock 3000 1000 50 50\nsign red 3000 2000 100 20\n{TWO_PADS}"
    short, long = chains_of(shift_of(text))
    assert (1047 <= short.top <= 1050, long.top) == (True, 36)


def test_a_sign_on_a_wall_has_no_chains():
    assert not chains_of(shift_of(f"block brick 200 99 99 99\nsign red 220 150 50 20\n{TWO_PADS}"))


def test_the_still_of_a_large_field_shows_where_it_starts():
    pads = "pad 1 5000 3000 100\npad 2 100 100 50\nriders 1>2 2>up\n"
    bare, built = (
        paint_still(shift_of(LARGEST + it + pads), 160, 100)
        for it in ("", "block brick 5000 3005 100 100\n")
    )
    assert (built[..., 3] == 255).all()
    assert (bare != built).any(axis=2)[63:85, 70:90].all()  # under a pad at 60% of the height
