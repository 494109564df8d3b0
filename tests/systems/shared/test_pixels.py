from random import Random

from hypothesis import given
from hypothesis import strategies as st

from components.flight import Body
from components.mask import Bitmap, Mask
from components.units import nearest
from systems.shared.pixels import first_overlap, touches, with_bands


@st.composite
def bitmaps(draw):
    width = draw(st.integers(1, 80))
    rows = draw(st.lists(st.integers(0, 2**width - 1), min_size=1, max_size=12))
    return Bitmap(width=width, rows=tuple(rows))


def pixels_of(bitmap, x, y):
    return {
        (y + row, x + column)
        for row, bits in enumerate(bitmap.rows)
        for column in range(bitmap.width)
        if bits >> column & 1
    }


XS, YS = st.integers(-40, 40), st.integers(-6, 6)


@given(bitmaps(), XS, YS, bitmaps(), XS, YS)
def test_an_overlap_equals_the_pixel_by_pixel_answer(a, ax, ay, b, bx, by):
    both = pixels_of(a, ax, ay) & pixels_of(b, bx, by)
    assert first_overlap(a, ax, ay, b, bx, by) == min(both, default=None)


PLACES, SIZES = st.integers(0, 40).map(lambda n: n / 4), st.integers(1, 24).map(lambda n: n / 4)
BOXES = st.builds(Body, x=PLACES, y=PLACES, width=SIZES, height=SIZES)


def covered(box):
    rows = range(nearest(box.y), nearest(box.y + box.height))
    return {(row, x) for row in rows for x in range(nearest(box.x), nearest(box.x + box.width))}


@given(BOXES, BOXES)
def test_boxes_between_pixels_touch_as_their_pixels_do(a, b):
    assert [*touches(a, Mask(), [(1, (b, Mask()))]).values()] == sorted(covered(a) & covered(b))[:1]


@given(st.integers(0, 99), st.floats(-40, 130), st.floats(-40, 130), st.integers(1, 40))
def test_bands_change_no_answer(seed, x, y, height):
    chance = Random(seed)
    rows = tuple(1 << chance.randrange(120) if chance.random() < 0.2 else 0 for _ in range(120))
    field, sparse = Body(x=3, y=-7, width=120, height=120), Bitmap(width=120, rows=rows)
    body = Body(x=x, y=y, width=32, height=height)
    plain, quick = (
        touches(body, Mask(), [(0, (field, Mask(pixels=it)))])
        for it in (sparse, with_bands(sparse))
    )
    assert plain == quick
