import skia
from hypothesis import example, given
from hypothesis import strategies as st

from components.shapes import Box
from hovercab.art.pen import font, pixels_of
from hovercab.art.scenery.signs import fit_text, paint_sign
from hovercab.loading.shifts.description import Sign

sides = st.floats(0.001, 40)


def test_text_is_laid_out_to_suit_the_board():
    assert fit_text("NOODLE BAR", 120, 16)[1] == ["NOODLE BAR"]
    assert fit_text("NOODLE BAR", 50, 40)[1] == ["NOODLE", "BAR"]
    assert fit_text("BAR", 12, 50)[1] == ["B", "A", "R"]


def test_long_text_still_fits():
    size, lines = fit_text("Very long words " * 1000, 70, 20)
    assert max(map(font(size).measureText, lines)) <= 70.1
    assert size * len(lines) <= 20


@given(st.text(max_size=30), sides, sides)
@example("\u2003", 30, 20)
@example("{0} %s 🚕 \x00\u0301", 30, 20)
def test_any_text_stays_on_its_board(text, width, height):
    surface, box = skia.Surface(60, 60), Box(x=10, y=10, width=width, height=height)
    paint_sign(surface.getCanvas(), Sign(line=1, outline=box, colour="red", text=text))
    ink = pixels_of(surface)[..., 3]
    ink[10 : 11 + int(height), 10 : 11 + int(width)] = 0
    assert not ink.any()
