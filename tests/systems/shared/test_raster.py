from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.shapes import Box, Capsule, Oval, Polygon
from systems.shared.raster import pack, rasterize, unpack


def picture(outline, width, height):
    rows = rasterize([outline], 0, 0, width, height)
    return " ".join("".join(".#"[int(pixel)] for pixel in row) for row in rows)


@pytest.mark.parametrize(
    ("outline", "rows"),
    [
        (Box(x=0.5, y=0.49, width=2, height=1.01), ".##.. .##.. ..... ....."),
        (Box(x=-1e5, y=3, width=2e5, height=1e5), "..... ..... ..... #####"),
        (Box(x=0, y=0, width=5, height=4, radius=2), ".###. ##### ##### .###."),
        (Oval(x=0, y=0, width=4, height=4), ".##.. ####. ####. .##.."),
        (Capsule(start=(2, 2), end=(3, 2), radius=1.4), "..... .###. .###. ....."),
    ],
)
def test_a_pixel_is_solid_if_its_centre_is_inside(outline, rows):
    assert picture(outline, 5, 4) == rows


def inside(corners, x, y):
    """The even-odd rule for one point, in exact arithmetic."""
    crossings = [
        x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]])
        if min(y1, y2) < y <= max(y1, y2)
    ]
    return sum(crossing < x for crossing in crossings) % 2 == 1


HALVES = st.integers(-6, 26).map(lambda n: Fraction(n, 2))


@given(st.lists(st.tuples(HALVES, HALVES), min_size=3, max_size=7))
def test_a_polygon_equals_the_pixel_by_pixel_answer(corners):
    centres = [Fraction(2 * n + 1, 2) for n in range(10)]
    polygon = Polygon(corners=tuple((float(x), float(y)) for x, y in corners))

    assert rasterize([polygon], 0, 0, 10, 10).tolist() == [
        [inside(corners, x, y) for x in centres] for y in centres
    ]


@given(st.integers(1, 70), st.integers(0, 2**32 - 1))
def test_packing_loses_nothing(width, seed):
    pixels = np.random.default_rng(seed).random((3, width)) < 0.5
    assert np.array_equal(unpack(pack(pixels)), pixels)
