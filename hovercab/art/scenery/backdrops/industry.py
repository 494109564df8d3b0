"""The far side of a factory."""

from hovercab.art.brush import spaced
from hovercab.art.scenery.backdrops.layer_brush import BOTTOM, LayerBrush

GIRDER_STOREY = 220


def works(brush: LayerBrush) -> None:
    """Stacks, tanks and sheds on `y`, about `size` wide and up to `height` high."""
    it = brush.layer
    for x, width in brush.row(0.95):
        top = it.y - it.height * brush.dice.uniform(0.45, 1)
        brush.dice.choice((_stack, _stack, _tank, _tank, _shed))(brush, x, top, width)
    brush.ground()


def _stack(brush: LayerBrush, x: float, top: float, width: float) -> None:
    foot = brush.layer.y
    middle = x + width / 2
    r = width / 8
    for puff in range(5):
        drift, reach = middle + puff**1.6 * r, r * (2 + puff)
        brush.glow(brush.layer.accent, drift, top - (puff + 0.5) * r * 1.8, reach, reach, 0.1)
    brush.poly(
        brush.body, (middle - r, top), (middle + r, top), (middle + 2 * r, foot), (x + 2 * r, foot)
    )
    for band in (0, 3):
        brush.box(brush.sunny, middle - r * 1.2, top + band * r, r * 2.4, r * 0.8)
    brush.box(brush.body, x, foot - (foot - top) * 0.3, width, (foot - top) * 0.3)


def _tank(brush: LayerBrush, x: float, top: float, width: float) -> None:
    top = (2 * top + brush.layer.y) / 3
    brush.pill(brush.sunny, x, top, width * 0.85, BOTTOM)
    brush.pill(brush.body, x + width * 0.06 * (1 - brush.sunward), top + 2, width * 0.73, BOTTOM)
    brush.box(brush.body, x + width * 0.38, top - 7, width * 0.1, 9)
    for y in spaced(top + width / 2, brush.layer.y, width / 2):
        brush.box(brush.sunny, x - 1.5, y, width * 0.85 + 3, 1.5)


def _shed(brush: LayerBrush, x: float, top: float, width: float) -> None:
    top, tooth = (top + brush.layer.y) / 2, width / 3
    brush.box(brush.body, x, top, width, brush.layer.y - top)
    for left in (x, x + tooth, x + 2 * tooth):
        brush.poly(brush.body, (left, top + 1), (left, top - tooth * 0.6), (left + tooth, top + 1))
        brush.box(brush.layer.accent, left + tooth / 4, top + 7, tooth / 2, tooth * 0.8, 0.25)


def girders(brush: LayerBrush) -> None:
    """A lattice at `y`, `size` deep, on `count` columns."""
    it = brush.layer
    for x in brush.scattered():
        brush.box(
            it.colour, x - it.size / 5, brush.roof, it.size / 2.5, BOTTOM - brush.roof, it.strength
        )
    zigzag = [
        (x, it.y + n % 2 * it.size) for n, x in enumerate(spaced(brush.left, brush.right, it.size))
    ]
    for _ in brush.storeys(GIRDER_STOREY):
        brush.line(it.colour, it.size / 10, *zigzag, alpha=it.strength)
        for y in (it.y, it.y + it.size):
            brush.line(it.colour, it.size / 7, (brush.left, y), (brush.right, y), alpha=it.strength)


def pipes(brush: LayerBrush) -> None:
    """`count` runs, `size` thick, that wander across within `height` above `y`."""
    it = brush.layer
    for _ in range(it.count):
        y, run = brush.dice.uniform(brush.top, it.y), []
        for x in spaced(brush.left - brush.about(60), brush.right + 150, brush.about(130)):
            run.append((x, y))
            y = brush.dice.uniform(brush.top, it.y)
            run.append((x, y))
        brush.line(it.colour, it.size, *run)
        with brush.moved(-it.size / 5, -it.size / 5):
            brush.line(it.accent, it.size / 5, *run, alpha=0.16)
        for x, y in run[1::2]:
            brush.box(it.colour, x + 3 * it.size, y - it.size * 0.75, it.size / 2, it.size * 1.5)
