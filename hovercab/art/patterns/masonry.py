"""Brick, concrete and dressed stone."""

from hovercab.art.patterns import windows
from hovercab.art.patterns.face import Face, even_pitch
from hovercab.art.pen import mix


def bricks(face: Face) -> None:
    if face.is_roof:
        tiles(face)
        return
    _courses(face)
    if windows.is_house(face):
        string_course(face)
        windows.sash_windows(face)


def mill(face: Face) -> None:
    """The brick of a factory."""
    _courses(face)
    if windows.is_house(face):
        windows.mill_windows(face)


def _courses(face: Face) -> None:
    w, h = 8, 3.5
    for x, y in face.bond(w, h):
        if face.dice.random() < 0.55:
            face.mottle(x + 0.3, y + 0.4, w - 0.6, h - 0.4, 0.34)
    for y in face.rows(h):
        face.band(face.dark, y, 0.4, 0.4)


def string_course(face: Face) -> None:
    y = face.bottom - windows.GROUND_FLOOR + 3
    face.band(face.dark, y, windows.GROUND_FLOOR, 0.25)
    face.band(face.pale, y, 1.6)


def tiles(face: Face) -> None:
    w, h = 6, 4
    for x, y in reversed(list(face.bond(w, h))):
        face.reseed(round(x - face.left), round(y - face.top))
        tile = mix(
            face.colour, face.dice.choice((face.pale, face.dark)), face.dice.choice((0, 0.3))
        )
        face.oval(face.dark, x + w / 2, y + 1.6, w / 2 + 0.2, h - 0.6)
        face.oval(tile, x + w / 2, y + 0.7, w / 2 - 0.1, h - 0.6)


def slabs(face: Face) -> None:
    _cast(face)
    if windows.is_house(face) and face.height > face.width * 0.6:
        string_course(face)
        windows.office_windows(face)


def bunker(face: Face) -> None:
    """The concrete of a factory."""
    _cast(face)
    for x, y in face.specks(900, reach=31):
        run = (x - 2, y), (x + 2, y), (x, y + face.dice.uniform(10, 30))
        face.poly(face.dark, *run, alpha=0.2)
    if windows.is_house(face):
        string_course(face)
        windows.mill_windows(face)


def _cast(face: Face) -> None:
    w, h = even_pitch(face.width, 30), 19
    for x, y in face.bond(w, h):
        face.mottle(x, y, w, h, 0.14)
        face.box(face.dark, x, y, 0.5, h, 0.35)
    for y in face.rows(h, 6):
        face.band(face.dark, y, 0.5, 0.4)
        face.band(face.pale, y + 0.5, 0.5, 0.4)
    for x, y in face.specks(160):
        face.disc(face.dark, x, y, 0.4, 0.3)


def ashlar(face: Face) -> None:
    w, h = even_pitch(face.width, 13), 7
    for x, y in face.bond(w, h):
        face.mottle(x, y, w, h, 0.3)
        face.box(face.dark, x, y, 0.5, h, 0.5)
    for y in face.rows(h):
        face.band(face.dark, y, 0.5, 0.55)
        face.band(face.pale, y + 0.5, 0.6, 0.5)
