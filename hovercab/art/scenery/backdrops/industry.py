"""The far side of a factory."""

from hovercab.art.scenery.backdrops.coat import BOTTOM, Coat
from hovercab.art.scenery.brush import spaced

GIRDER_STOREY = 220


def works(coat: Coat) -> None:
    """Stacks, tanks and sheds on `y`, about `size` wide and up to `height` high."""
    it = coat.layer
    for x, width in coat.row(0.95):
        top = it.y - it.height * coat.dice.uniform(0.45, 1)
        coat.dice.choice((_stack, _stack, _tank, _tank, _shed))(coat, x, top, width)
    coat.ground()


def _stack(coat: Coat, x: float, top: float, width: float) -> None:
    foot, middle, r = coat.layer.y, x + width / 2, width / 8
    for puff in range(5):
        drift, reach = middle + puff**1.6 * r, r * (2 + puff)
        coat.glow(coat.layer.accent, drift, top - (puff + 0.5) * r * 1.8, reach, reach, 0.1)
    coat.poly(
        coat.body, (middle - r, top), (middle + r, top), (middle + 2 * r, foot), (x + 2 * r, foot)
    )
    for band in (0, 3):
        coat.box(coat.sunny, middle - r * 1.2, top + band * r, r * 2.4, r * 0.8)
    coat.box(coat.body, x, foot - (foot - top) * 0.3, width, (foot - top) * 0.3)


def _tank(coat: Coat, x: float, top: float, width: float) -> None:
    top = (2 * top + coat.layer.y) / 3
    coat.pill(coat.sunny, x, top, width * 0.85, BOTTOM)
    coat.pill(coat.body, x + width * 0.06 * (1 - coat.sunward), top + 2, width * 0.73, BOTTOM)
    coat.box(coat.body, x + width * 0.38, top - 7, width * 0.1, 9)
    for y in spaced(top + width / 2, coat.layer.y, width / 2):
        coat.box(coat.sunny, x - 1.5, y, width * 0.85 + 3, 1.5)


def _shed(coat: Coat, x: float, top: float, width: float) -> None:
    top, tooth = (top + coat.layer.y) / 2, width / 3
    coat.box(coat.body, x, top, width, coat.layer.y - top)
    for left in (x, x + tooth, x + 2 * tooth):
        coat.poly(coat.body, (left, top + 1), (left, top - tooth * 0.6), (left + tooth, top + 1))
        coat.box(coat.layer.accent, left + tooth / 4, top + 7, tooth / 2, tooth * 0.8, 0.25)


def girders(coat: Coat) -> None:
    """A lattice at `y`, `size` deep, on `count` columns."""
    it = coat.layer
    for x in coat.scattered():
        coat.box(
            it.colour, x - it.size / 5, coat.roof, it.size / 2.5, BOTTOM - coat.roof, it.strength
        )
    zigzag = [
        (x, it.y + n % 2 * it.size) for n, x in enumerate(spaced(coat.left, coat.right, it.size))
    ]
    for _ in coat.storeys(GIRDER_STOREY):
        coat.line(it.colour, it.size / 10, *zigzag, alpha=it.strength)
        for y in (it.y, it.y + it.size):
            coat.line(it.colour, it.size / 7, (coat.left, y), (coat.right, y), alpha=it.strength)


def pipes(coat: Coat) -> None:
    """`count` runs, `size` thick, that wander across within `height` above `y`."""
    it = coat.layer
    for _ in range(it.count):
        y, run = coat.dice.uniform(coat.top, it.y), []
        for x in spaced(coat.left - coat.about(60), coat.right + 150, coat.about(130)):
            run.append((x, y))
            y = coat.dice.uniform(coat.top, it.y)
            run.append((x, y))
        coat.line(it.colour, it.size, *run)
        with coat.moved(-it.size / 5, -it.size / 5):
            coat.line(it.accent, it.size / 5, *run, alpha=0.16)
        for x, y in run[1::2]:
            coat.box(it.colour, x + 3 * it.size, y - it.size * 0.75, it.size / 2, it.size * 1.5)
