"""Curtain walls and solar cells."""

from collections.abc import Iterator

from hovercab.art.brush import veil
from hovercab.art.patterns import windows
from hovercab.art.patterns.face import Face, even_pitch
from hovercab.art.style import WHITE

STOREY, SPANDREL = 13, 4
OFFICE_ENDS = 0.3  # the chance, at each pane


def panes(face: Face) -> None:
    w = even_pitch(face.width, 10)
    left, top, right, bottom = face.seen
    sky = veil(face.lit(windows.SKY_IN_GLASS), face.top, face.bottom, 0.5, 0)
    face.box(sky, left, top, right - left, bottom - top)
    for y in face.rows(STOREY):
        for run in face.runs(w):
            _offices(face, run, y + SPANDREL, w)
        face.band(face.dark, y, SPANDREL, 0.65)
        face.band(face.pale, y + SPANDREL - 0.4, 0.4, 0.5)
    for x in face.columns(w):
        face.stripe(face.dark, x - 0.4, 0.8, 0.8)
    _reflections(face)


def _offices(face: Face, run: Iterator[float], y: float, width: float) -> None:
    """A lamp lights a few panes side by side."""
    lamp, height = windows.lamp_behind(face), STOREY - SPANDREL
    for x in run:
        if face.dice.random() < OFFICE_ENDS:
            lamp = windows.lamp_behind(face)
        if lamp:
            face.box(lamp, x, y, width, height, 0.72)
            face.box(face.dark, x + face.dice.uniform(1, 5), y + height - 3, 4, 3, 0.4)
        else:
            face.mottle(x, y, width, height, 0.14)


def cells(face: Face) -> None:
    w, h = even_pitch(face.width, 6), even_pitch(face.height, 6.5)
    for x in face.columns(w):
        face.stripe(face.pale, x - 0.2, 0.4, 0.7)
    for y in face.rows(h):
        face.band(face.pale, y - 0.2, 0.4, 0.7)
    _reflections(face)
    face.outline(face.lit("#d9a04a"), 3.6, face.shape)


def _reflections(face: Face) -> None:
    left, top, right, bottom = face.whole
    drop, y = (right - left) * 0.9, top + face.dice.uniform(-10, 30)
    while y - drop < bottom:
        depth = face.dice.choice((5, 12, 26))
        corners = (left, y), (right, y - drop), (right, y - drop + depth), (left, y + depth)
        face.poly(face.lit(WHITE), *corners, alpha=0.13)
        y += depth + face.dice.choice((5, 30, 70))
