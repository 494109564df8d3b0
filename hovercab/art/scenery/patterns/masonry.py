"""What houses are built of."""

import skia

from hovercab.art.pen import mix
from hovercab.art.scenery.brush import WHITE, veil
from hovercab.art.scenery.patterns import windows
from hovercab.art.scenery.patterns.face import Face, even_pitch


def bricks(face: Face) -> None:
    if face.is_roof:
        tiles(face)
        return
    w, h = 8, 3.5
    for x, y in face.bond(w, h):
        if face.dice.random() < 0.55:
            face.mottle(x + 0.3, y + 0.4, w - 0.6, h - 0.4, 0.34)
    for y in face.rows(h):
        face.band(face.dark, y, 0.4, 0.4)
    if windows.is_house(face):
        _string_course(face)
        windows.sash_windows(face)


def _string_course(face: Face) -> None:
    y = face.bottom - windows.GROUND_FLOOR + 3
    face.band(face.dark, y, windows.GROUND_FLOOR, 0.25)
    face.band(face.pale, y, 1.6)


def tiles(face: Face) -> None:
    w, h = 6, 4
    for x, y in reversed(list(face.bond(w, h))):
        tile = mix(
            face.colour, face.dice.choice((face.pale, face.dark)), face.dice.choice((0, 0.3))
        )
        face.oval(face.dark, x + w / 2, y + 1.6, w / 2 + 0.2, h - 0.6)
        face.oval(tile, x + w / 2, y + 0.7, w / 2 - 0.1, h - 0.6)


def slabs(face: Face) -> None:
    w, h = even_pitch(face.width, 30), 19
    for x, y in face.bond(w, h):
        face.mottle(x, y, w, h, 0.14)
        face.box(face.dark, x, y, 0.5, h, 0.35)
    for y in face.rows(h, 6):
        face.band(face.dark, y, 0.5, 0.4)
        face.band(face.pale, y + 0.5, 0.5, 0.4)
    for x, y in face.specks(90):
        face.disc(face.dark, x, y, 0.4, 0.3)
    if windows.is_house(face) and face.height > face.width * 0.6:
        _string_course(face)
        windows.office_windows(face)


def panes(face: Face) -> None:
    w, h = even_pitch(face.width, 10), 13
    left, top, right, bottom = face.seen
    sky = veil(face.lit(windows.SKY_IN_GLASS), face.top, face.bottom, 0.5, 0)
    face.box(sky, left, top, right - left, bottom - top)
    for y in face.rows(h):
        for x in face.columns(w):
            if lamp := windows.lamp_behind(face):
                face.box(lamp, x, y + 3, w, h - 3, face.dice.choice((0.45, 0.7, 0.85)))
            else:
                face.mottle(x, y + 3, w, h - 3, 0.3)
        face.band(face.dark, y, 3, 0.65)
        face.band(face.pale, y + 2.6, 0.4, 0.5)
    for x in face.columns(w):
        face.stripe(face.dark, x - 0.4, 0.8, 0.8)
    _reflections(face)


def _reflections(face: Face) -> None:
    left, top, right, bottom = face.seen
    drop, y = (right - left) * 0.9, top + face.dice.uniform(-10, 30)
    while y - drop < bottom:
        depth = face.dice.choice((5, 12, 26))
        corners = (left, y), (right, y - drop), (right, y - drop + depth), (left, y + depth)
        face.poly(face.lit(WHITE), *corners, alpha=0.13)
        y += depth + face.dice.choice((5, 30, 70))


def planks(face: Face) -> None:
    """They run the long way of the shape."""
    upright = face.height > 1.5 * face.width
    w, h = (4.5, 36) if upright else (36, 4.5)
    for x, y in face.bond(w, h):
        face.mottle(x, y, w, h, 0.35)
        face.box(face.dark, x, y, 0.5, h, 0.7)
        face.box(face.dark, x, y, w, 0.5, 0.7)
        face.disc(face.dark, x + 2.2, y + 2.4, 0.45)
    for x, y in face.specks(70):
        dx, dy = (0, 3) if upright else (3, 0)
        grain = skia.Path().moveTo(x - dx, y - dy).quadTo(x + 0.6, y + 0.6, x + dx, y + dy)
        face.outline(face.dark, 0.3, grain, 0.45)


def plaster(face: Face) -> None:
    for x, y in face.specks(260):
        face.pill(
            face.dice.choice((face.pale, face.dark)), x, y, face.dice.uniform(4, 11), 2.2, 0.13
        )
