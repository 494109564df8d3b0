"""What machines and ships are built of."""

from hovercab.art.brush import spaced
from hovercab.art.patterns import windows
from hovercab.art.patterns.face import Face, even_pitch
from hovercab.art.patterns.masonry import tiles
from hovercab.art.pen import gradient, mix

CARGO_COLOURS = ("#c8503c", "#2f8f9d", "#3f68b5", "#5c9c58", "#d6d0c4")
TRIM = "#d9573f"
THINNEST_GIRDER, THICKEST_GIRDER = 6, 14


def plates(face: Face) -> None:
    """Steel is what its proportions suggest: a girder, a container, a roof, or riveted plates."""
    if face.is_box and min(face.width, face.height) < THINNEST_GIRDER:
        return
    if face.is_box and min(face.width, face.height) <= THICKEST_GIRDER:
        girder(face)
    elif face.is_box and face.height <= 24 and 1.8 <= face.width / face.height <= 2.6:
        _container(face)
    elif face.is_roof:
        tiles(face)
    else:
        _rivets(face)


def girder(face: Face) -> None:
    depth, flange = min(face.width, face.height), 1.4
    web = face.width - 2 * flange, face.height - 2 * flange
    face.box(face.dark, face.left + flange, face.top + flange, *web)
    if face.width > face.height:
        sides = (face.top + flange, face.bottom - flange)
        zigzag = [(x + n * depth, sides[n]) for x in face.columns(2 * depth) for n in (0, 1)]
        zigzag.append((zigzag[-1][0] + depth, sides[0]))
    else:
        sides = (face.left + flange, face.right - flange)
        zigzag = [(sides[n], y + n * depth) for y in face.rows(2 * depth) for n in (0, 1)]
        zigzag.append((sides[0], zigzag[-1][1] + depth))
    face.line(face.colour, flange, *zigzag)


def _container(face: Face) -> None:
    paint = face.lit(face.dice.choice(CARGO_COLOURS))
    face.band(paint, face.top, face.height)
    for x in face.columns(3, 2):
        face.box(mix(paint, face.light.shade, 0.4), x, face.top + 2, 1.1, face.height - 4)


def _rivets(face: Face) -> None:
    w, h = even_pitch(face.width, 26), even_pitch(face.height, 19)
    for x, y in face.bond(w, h):
        face.mottle(x, y, w, h, 0.24)
        for colour, inset in ((face.dark, 0), (face.pale, 0.6)):
            face.box(colour, x + inset, y + inset, w, 0.6, 0.6 - inset / 2)
            face.box(colour, x + inset, y + inset, 0.6, h, 0.6 - inset / 2)
        for along in spaced(x + 3, x + w - 1, 5):
            face.disc(face.pale, along, y + 2.8, 0.55, 0.8)
        if face.dice.random() < 0.25:
            rust_x = x + face.dice.uniform(3, w - 3)
            run = (rust_x - 1.3, y + 3), (rust_x + 1.3, y + 3), (rust_x, y + h)
            face.poly(face.lit("#a85a32"), *run, alpha=0.4)


def panels(face: Face) -> None:
    """A rounded white skin. A large one has a coloured stripe and a row of ports."""
    _round_off(face)
    w, h = even_pitch(face.width, 22), even_pitch(face.height, 20)
    for y in face.rows(h):
        for x in face.columns(w):
            face.mottle(x, y, w, h, 0.1)
            face.box(face.dark, x, y, 0.4, h, 0.4)
        face.band(face.dark, y, 0.4, 0.4)
    if min(face.width, face.height) >= 20 and face.width >= 36:
        _ports(face, face.top + min(face.height * 0.3, 26))


def tank(face: Face) -> None:
    """A rounded skin, with hoops."""
    _round_off(face)
    for y in face.rows(even_pitch(face.height, 22)):
        face.band(face.dark, y, 2, 0.45)
        face.band(face.pale, y + 2, 0.5, 0.7)
    if face.height >= 60:
        face.band(face.lit(TRIM), face.top + 8, 7)


def _round_off(face: Face) -> None:
    across = (face.right, face.top) if face.height > face.width * 0.9 else (face.left, face.bottom)
    stops = (0, face.dark, 0.25), (0.25, face.pale, 0.5), (0.55, face.dark, 0), (1, face.dark, 0.6)
    face.canvas.drawPaint(gradient((face.left, face.top), across, *stops))


def _ports(face: Face, y: float) -> None:
    pitch = even_pitch(face.width, 13)
    face.band(face.lit(TRIM), y + 9, 2.4)
    for x in face.columns(pitch, pitch / 2):
        if face.holds(x - 5, y - 3, 10, 10):
            face.pill(face.dark, x - 3.9, y - 1.4, 7.8, 6.8)
            face.pill(windows.lamp_behind(face) or windows.DARK_GLASS, x - 3, y - 0.5, 6, 5)
            face.pill(windows.SKY_IN_GLASS, x - 1.8, y + 0.3, 2.6, 1, 0.7)
