"""What is seen is what collides."""

import numpy as np
import pytest
import skia
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from numpy.lib.stride_tricks import sliding_window_view

from components.shapes import Box, Capsule, Oval, Polygon
from components.units import CEILING, TOP
from hovercab.art.pen import path_of, pixels_of, stroke
from hovercab.art.scenery.decos.kinds import STANDING
from hovercab.art.scenery.heap import heap_of, heap_stages
from hovercab.art.still import paint_still
from hovercab.loading.shifts import solids
from hovercab.loading.shifts.description import Deco, Solid
from hovercab.loading.shifts.vocabulary import COLOURS, DECO_KINDS
from systems.shared.raster import rasterize
from tests.helpers import CAMPAIGN, LIBRARY, MATERIALS, THEMES, TWO_PADS, shift_of

SIZE = 640, 400
BARE = shift_of(TWO_PADS)
each_shift = pytest.mark.parametrize("path", CAMPAIGN.shifts, ids=lambda path: path.stem)


def mask_of(shift):
    """Without the decks, which the window draws."""
    return rasterize([*solids.ceiling(shift), *solids.shapes(shift).values()], 0, 0, *SIZE)


def widened(pixels):
    return sliding_window_view(np.pad(pixels, 1, "edge"), (3, 3)).any(axis=(2, 3))


def keeping(shift, wanted):
    return replace(shift, scenery=tuple(filter(wanted, shift.scenery)))


def difference(a, b):
    return np.abs(paint_still(a, *SIZE).astype(int) - paint_still(b, *SIZE)).max(axis=2)


def ink_of(shift):
    """The foreground's alpha. Decorations that stand in the open are left out."""
    surface = skia.Surface(*SIZE)
    walls = keeping(shift, lambda it: not (isinstance(it, Deco) and it.kind in STANDING))
    list(heap_stages(surface.getCanvas(), shift, heap_of(walls), rimmed=False, tiled=False))
    return pixels_of(surface)[..., 3]


@each_shift
def test_the_picture_and_the_mask_agree_to_within_a_unit(path):
    shift = LIBRARY.load(path)
    ink, solid = ink_of(shift), mask_of(shift)
    assert (ink[~widened(~solid)] > 190).all()  # where two edges meet, a quarter shows through
    assert (ink[solid] > 0).all()
    assert (ink[~widened(solid)] == 0).all()


@each_shift
def test_solids_stand_out_from_the_backdrop_and_leave_it_alone(path):
    shift = keeping(LIBRARY.load(path), lambda it: isinstance(it, Solid))
    change, solid = difference(shift, replace(shift, scenery=())), mask_of(shift)
    assert (change[~widened(solid)] == 0).all()
    for piece in shift.scenery:
        dry = rasterize([piece.outline], 0, 0, *SIZE)[CEILING : int(shift.sea or 400)]
        assert change[CEILING : int(shift.sea or 400)][dry].mean() > 25, f"line {piece.line}"


places = st.integers(-40, 680).map(lambda n: n / 2 + 100)
sides = st.integers(2, 400).map(lambda n: n / 2)
points = st.tuples(places, places)
outlines = st.one_of(
    st.builds(Box, x=places, y=places, width=sides, height=sides),
    st.builds(Oval, x=places, y=places, width=sides, height=sides),
    st.builds(Polygon, corners=st.lists(points, min_size=3, max_size=7).map(tuple)),
    st.builds(Capsule, start=points, end=points, radius=st.just(1.5)),
)


@settings(max_examples=30)
@given(st.lists(outlines, min_size=1, max_size=5), st.sampled_from(("rock", *MATERIALS)))
def test_any_shapes_are_painted_where_they_are_solid(shapes, material):
    pieces = (Solid(line=n, outline=it, material=material) for n, it in enumerate(shapes))
    shift = replace(BARE, scenery=tuple(pieces))
    edges = skia.Surface(*SIZE)
    for shape in shapes:
        edges.getCanvas().drawPath(path_of(shape), stroke("#000000", 1))
    clear_of_edges = ~widened(pixels_of(edges)[..., 3] > 0)
    assert (ink_of(shift) == 255 * mask_of(shift))[clear_of_edges].all()


def test_the_same_shift_gives_the_same_opaque_picture():
    path = CAMPAIGN.shifts[2]
    first = paint_still(LIBRARY.load(path), 333, 207)
    paint_still(LIBRARY.load(CAMPAIGN.shifts[4]), 64, 40)
    assert first.shape == (207, 333, 4)
    assert (first[..., 3] == 255).all()
    assert (first == paint_still(LIBRARY.load(path), 333, 207)).all()


def test_a_building_looks_the_same_whatever_else_is_built():
    house = TWO_PADS + "block brick 200 200 100 150\n"
    change = difference(shift_of(house), shift_of("block glass 400 250 80 150\n" + house))
    assert change[:, :390].max() == 0
    assert change[:, 390:].max() > 0


@pytest.mark.parametrize("theme", THEMES)
def test_every_material_stands_out_in_every_theme(theme):
    blocks = (f"block {it} {20 + 60 * n} 50 50 100\n" for n, it in enumerate(MATERIALS))
    shift = shift_of(f"theme {theme}\nsea 380\n{''.join(blocks)}{TWO_PADS}")
    change = difference(shift, replace(shift, scenery=()))
    for n, material in enumerate(MATERIALS):
        assert change[50:150, 20 + 60 * n : 70 + 60 * n].mean() > 25, material


def test_every_decoration_shows():
    places = {kind: (48 + n % 8 * 78, 100 + n // 8 * 66) for n, kind in enumerate(DECO_KINDS)}
    slab = Solid(line=0, outline=Box(x=0, y=TOP, width=640, height=400), material="plain")
    for kind, (x, y) in places.items():
        surface = skia.Surface(90, 100)
        surface.getCanvas().translate(45 - x, 80 - y)
        pictures = []
        for scenery in ((slab,), (slab, Deco(line=1, kind=kind, x=x, y=y))):
            shift = replace(BARE, scenery=scenery)
            list(heap_stages(surface.getCanvas(), shift, heap_of(shift), rimmed=False, tiled=False))
            pictures.append(pixels_of(surface))
        assert (pictures[0] != pictures[1]).any(axis=2).sum() > 10, kind


def test_a_sign_glows_and_hangs_on_chains():
    signs = (f"sign {it} {20 + 68 * n} 140 50 20 {it}\n" for n, it in enumerate(COLOURS))
    change = difference(shift_of("".join(signs) + TWO_PADS), BARE)
    for x in range(20, 20 + 68 * len(COLOURS), 68):
        assert change[140:160, x : x + 50].mean() > 60
        assert change[163, x + 25] > 0
        assert 0 < change[50:80, x : x + 50].mean() < 10


@pytest.mark.parametrize(
    "lines",
    [
        "block brick 200 350 100000 100000\npoly rock 150 390 -100000 100000 100000 100000\n",
        "oval hull 200 350 100000 100000\nbeam 0 390 100000 400\nsign red 200 350 100000 99999 A\n",
        "block steel 0 350 640 50\n" + "oval ice 300 100 0.0001 0.0001\n" * 4999,
        "block sand 0 350 100000 100000\n" * 5000,
        "poly rock 0 350 "
        + " ".join(f"{n / 31} {350 + n % 2}" for n in range(19997))
        + " 640 400 0 400\n",
        "block wood 0 350 640 50\n" + "deco lamp 300 100\n" * 4999,
    ],
    ids=["far corners", "far curves", "tiny", "heaped", "many corners", "decorations"],
)
def test_shifts_at_the_limits_are_painted(lines):
    shift = shift_of(lines + TWO_PADS)
    change = paint_still(shift, 160, 100) != paint_still(BARE, 160, 100)
    solid = mask_of(shift)[2::4, 2::4]
    assert solid[90:].any()
    assert change.any(axis=2)[90:][solid[90:]].mean() > 0.95


def test_a_still_shows_pads_and_spawned_things():
    change = difference(shift_of(f"spawn piano 200 100\npad 7 400 100 50\n{TWO_PADS}"), BARE)
    assert change[100:120, 200:230].mean() > 25
    assert change[100:105, 400:450].mean() > 25


def test_a_sky_may_be_of_one_colour():
    theme = replace(BARE.theme, sky=("#102030",), layers=())
    assert paint_still(replace(BARE, theme=theme), 64, 40)[20, 32].tolist() == [16, 32, 48, 255]
