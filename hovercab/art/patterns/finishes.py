"""Surfaces that are made to be looked at. None of them gets windows, whatever its size."""

from hovercab.art.brush import smooth, spaced
from hovercab.art.patterns.face import Face, even_pitch
from hovercab.art.pen import gradient
from hovercab.art.style import WHITE

CREAM = "#fffaf0"


def paint(face: Face) -> None:
    """A plain coat, with a sheen along its top."""
    face.edge(face.pale, 0, min(face.height / 4, 5), 0.4)


def polish(face: Face) -> None:
    """Round and shiny, as brass is. The gleam runs the long way."""
    across = (face.right, face.top) if face.height > face.width else (face.left, face.bottom)
    stops = (
        *((0, face.dark, 0.5), (0.18, face.pale, 0.6), (0.3, face.lit(WHITE), 0.7)),
        *((0.42, face.pale, 0), (0.8, face.dark, 0.65), (1, face.dark, 0.2)),
    )
    face.canvas.drawPaint(gradient((face.left, face.top), across, *stops))


def stripes(face: Face) -> None:
    """The cloth of an awning."""
    width = even_pitch(face.width, 14)
    for x in face.columns(width, width / 4):
        face.stripe(face.lit(CREAM), x, width / 2, 0.92)


def flutes(face: Face) -> None:
    """The grooves of a column, or the folds of a curtain."""
    width = even_pitch(face.width, 5)
    for x in face.columns(width):
        face.stripe(face.dark, x, width * 0.3, 0.4)
        face.stripe(face.pale, x + width * 0.3, width * 0.25, 0.6)


def squares(face: Face) -> None:
    """Glazed tiles."""
    w, h = even_pitch(face.width, 9), even_pitch(face.height, 9)
    for y in face.rows(h):
        for x in face.columns(w):
            face.mottle(x, y, w, h, 0.22)
        face.band(face.pale, y - 0.3, 0.6, 0.9)
    for x in face.columns(w):
        face.stripe(face.pale, x - 0.3, 0.6, 0.9)


def veins(face: Face) -> None:
    """Marble."""
    for x, y in face.specks(420, reach=20):
        run = [(x + n * 7 + face.dice.uniform(-4, 4), y + n * 5) for n in range(-2, 3)]
        face.outline(face.pale, 3, smooth(run), 0.3)
        face.outline(face.dark, 0.4, smooth(run), 0.35)


def icing(face: Face) -> None:
    """Cream that has run down from the top, swags of pearls, and piping along the foot."""
    cream, width = face.lit(CREAM), even_pitch(face.width, 7)
    swag = even_pitch(face.width, 30)
    depth = min(face.height / 6, 7)
    for x in face.columns(swag):
        for u in spaced(0, 1, 0.1):
            y = face.top + face.height * (0.42 + u * (1 - u))
            face.disc(face.dark, x + u * swag, y + 0.6, 1.2, 0.4)
            face.disc(cream, x + u * swag, y, 1.15)
    for x in face.columns(width):
        run = depth * face.dice.uniform(1.1, 2.4)
        face.pill(face.dark, x, face.top - width, width, width + run + 1.2, 0.3)
        face.pill(cream, x, face.top - width, width, width + run)
        face.disc(face.dark, x + width / 2, face.bottom - 3, width * 0.55, 0.4)
        face.disc(cream, x + width / 2, face.bottom - 2.2, width / 2)
    face.band(cream, face.top, depth * 0.8)


def leaves(face: Face) -> None:
    """A clipped hedge, or a treetop."""
    for x, y in face.specks(34, reach=6):
        radius = face.dice.uniform(1.8, 3.6)
        face.disc(face.dark, x + 0.6, y + 1.2, radius, 0.4)
        face.disc(face.dice.choice((face.colour, face.colour, face.pale)), x, y, radius, 0.75)


def holes(face: Face) -> None:
    """Craters, or cheese."""
    for x, y in face.bond(26, 19):
        radius = face.dice.choice((0, 1.5, 2.5, 4, 7))
        hole = x + face.dice.uniform(7, 19), y + face.dice.uniform(7, 12)
        face.disc(face.pale, hole[0] + 0.5, hole[1] + 0.9, radius)
        face.disc(face.dark, *hole, radius, 0.85)
        face.disc(face.colour, hole[0] + radius / 5, hole[1] + radius / 4, radius * 0.68, 0.45)


FINISHES = (paint, polish, stripes, flutes, squares, veins, icing, leaves, holes)
