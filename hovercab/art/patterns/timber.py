"""Planks, plaster, and the two together."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.patterns import windows
from hovercab.art.patterns.face import Face, even_pitch
from hovercab.art.patterns.masonry import string_course

OAK = "#5f3d2e"


def planks(face: Face) -> None:
    """They run the long way of the shape."""
    upright = face.height > 1.5 * face.width
    w, h = (4.5, 36) if upright else (36, 4.5)
    for x, y in face.bond(w, h):
        face.mottle(x, y, w, h, 0.35)
        face.box(face.dark, x, y, 0.5, h, 0.7)
        face.box(face.dark, x, y, w, 0.5, 0.7)
        face.disc(face.dark, x + 2.2, y + 2.4, 0.45)
    for x, y in face.specks(110):
        dx, dy = (0, 3) if upright else (3, 0)
        grain = skia.Path().moveTo(x - dx, y - dy).quadTo(x + 0.6, y + 0.6, x + dx, y + dy)
        face.outline(face.dark, 0.3, grain, 0.45)


def plaster(face: Face) -> None:
    _daub(face)
    if face.is_box and windows.is_house(face):
        string_course(face)
        windows.shuttered_windows(face)


def timbers(face: Face) -> None:
    """Plaster in an oak frame. Each bay has a window or a brace."""
    _daub(face)
    oak = face.lit(OAK)
    w = even_pitch(face.width, 17)
    h = even_pitch(face.height, 27)
    for y in face.rows(h):
        for x in face.columns(w):
            if round((x - face.left) / w) % 2 and face.holds(x + 1, y + 1, w - 2, h - 2):
                face.box(oak, x, y + h * 0.68, w, 1.6)
                face.box(oak, x + 2.5, y + 4, w - 5, h * 0.68 - 4)
                windows.glaze(face, x + 3.5, y + 5, w - 7, h * 0.68 - 5)
                face.box(oak, x + w / 2 - 0.3, y + 5, 0.6, h * 0.68 - 5)
            else:
                foot, head = (x, x + w) if x + w / 2 < face.left + face.width / 2 else (x + w, x)
                face.line(oak, 1.6, (foot, y + h), (head, y))
        face.band(oak, y - 1.2, 2.4)
    for x in face.columns(w):
        face.stripe(oak, x - 1, 2)
    face.outline(oak, 5, face.shape)


def _daub(face: Face) -> None:
    for x, y in face.specks(260):
        colour = face.dice.choice((face.pale, face.dark))
        face.pill(colour, x, y, face.dice.uniform(4, 11), 2.2, 0.13)
