"""The windows that make a wall a house."""

from collections.abc import Iterator

from hovercab.art.brush import downward
from hovercab.art.patterns.face import Face, even_pitch
from hovercab.art.pen import Colour, mix

GROUND_FLOOR = 32  # is left blank, for doors and shops
NARROWEST_HOUSE, LOWEST_HOUSE = 36, 56
MARGIN = 4
LAMPS = ("#f0c882", "#e5a862", "#dcb27c")  # all duller than the cab
DARK_GLASS, SKY_IN_GLASS = "#27395a", "#8fc3e6"


def is_house(face: Face) -> bool:
    """Rather than a post, a slab or the ground."""
    return face.width >= NARROWEST_HOUSE and face.height >= max(LOWEST_HOUSE, face.width / 3)


def openings(
    face: Face, bay: float, storey: float, w: float, h: float
) -> Iterator[tuple[float, float]]:
    """The top left corners of the windows of one size that fit the wall."""
    pitch = even_pitch(face.width - 2 * MARGIN, bay)
    for y in face.rows(storey, 11):
        for x in face.columns(pitch, MARGIN + (pitch - w) / 2):
            if y + h <= face.bottom - GROUND_FLOOR and face.holds(x - 3, y - 4, w + 6, h + 8):
                yield x, y


def lamp_behind(face: Face) -> Colour | None:
    return face.dice.choice(LAMPS) if face.dice.random() < face.light.windows else None


def glaze(face: Face, x: float, y: float, w: float, h: float) -> None:
    """A pane, lit from within or mirroring the sky, with its blind somewhere."""
    blind = h * face.dice.choice((0, 0, 0.3, 0.55))
    if lamp := lamp_behind(face):
        face.box(lamp, x - 1.5, y - 1.5, w + 3, h + 3, 0.16)
        face.box(lamp, x, y, w, h)
        face.box(mix(lamp, "#c4622d", 0.45), x, y, w, blind)
    else:
        face.box(face.lit(DARK_GLASS), x, y, w, h)
        face.poly(face.lit(SKY_IN_GLASS), (x, y + h), (x + w, y + h / 4), (x + w, y + h), alpha=0.4)
        face.box(face.lit("#d9d2c0"), x, y, w, blind, 0.7)
    face.box(face.light.shade, x, y, w, 1.2, 0.45)


def sash_windows(face: Face) -> None:
    w, h, stone = 9, 13, face.lit("#ecdfc8")
    for x, y in openings(face, 21, 24, w, h):
        face.box(face.dark, x - 0.8, y - 0.8, w + 1.6, h + 4, 0.6)
        glaze(face, x, y, w, h)
        face.box(stone, x + w / 2 - 0.3, y, 0.6, h, 0.8)
        face.box(stone, x, y + h / 2 - 0.3, w, 0.6, 0.8)
        face.box(stone, x - 1, y - 2.4, w + 2, 2)
        face.box(stone, x - 1.5, y + h, w + 3, 1.5)
        if face.dice.random() < 0.14:
            _flower_box(face, x, y + h, w)


def _flower_box(face: Face, x: float, y: float, width: float) -> None:
    for n in range(4):
        face.disc(face.lit("#4f9148"), x + width * (n + 0.5) / 4, y - 1, 1.7)
        face.disc(face.lit("#f2748c"), x + width * (n + 0.6) / 4, y - 1.6 - n % 2, 0.7)
    face.box(face.lit("#5b3b2c"), x - 0.5, y - 0.5, width + 1, 2.4)


def shuttered_windows(face: Face) -> None:
    w, h, frame = 8, 12, face.lit("#f3ead8")
    for x, y in openings(face, 25, 24, w, h):
        for left in (x - 4.2, x + w + 0.8):
            face.box(face.dark, left, y - 0.5, 3.4, h + 1)
        face.box(frame, x - 0.8, y - 0.8, w + 1.6, h + 2.2)
        glaze(face, x, y, w, h)
        face.box(frame, x + w / 2 - 0.3, y, 0.6, h)
        if face.dice.random() < 0.3:
            _flower_box(face, x, y + h, w)


def mill_windows(face: Face) -> None:
    """Tall, with many small panes and a fire somewhere behind them."""
    w, h = 14, 22
    for x, y in openings(face, 26, 36, w, h):
        face.box(face.dark, x - 1.2, y - 1.2, w + 2.4, h + 2.4)
        fire = face.dice.choice(("#e08a45", "#b85c34", "#5a3038"))
        face.box(downward(y, y + h, "#3a2434", fire), x, y, w, h)
        for n in (1, 2):
            face.box(face.light.shade, x + n * w / 3 - 0.3, y, 0.6, h, 0.8)
        for n in (1, 2, 3):
            face.box(face.light.shade, x, y + n * h / 4 - 0.3, w, 0.6, 0.8)
        face.box(face.pale, x - 2, y + h + 1, w + 4, 1.4)


def office_windows(face: Face) -> None:
    w, h = 8, 11
    for x, y in openings(face, 14, 19, w, h):
        face.box(face.dark, x, y + h, w, 6, 0.3)
        glaze(face, x, y, w, h)
        face.box(face.pale, x - 0.5, y + h, w + 1, 0.9)
