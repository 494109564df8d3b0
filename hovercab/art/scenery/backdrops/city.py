"""Far towns. Each row stands on `y`, rises by up to `height`, and has houses `size` wide."""

from hovercab.art.brush import LAMPLIGHT, sagging, spaced
from hovercab.art.pen import mix
from hovercab.art.scenery.backdrops.layer_brush import LayerBrush


def skyline(brush: LayerBrush) -> None:
    """Towers, whose windows show in `accent` by `strength`."""
    it = brush.layer
    for x, width in brush.row(1.02):
        top = it.y - it.height * (0.35 + 0.6 * brush.dice.random() ** 1.6)
        with brush.moved(x + width / 2, 0):
            brush.dice.choice(_CROWNS)(brush, top, width)
        _wall(brush, x, top, width)
        _tower_windows(brush, x, top, width)
    brush.ground()


def _wall(brush: LayerBrush, x: float, top: float, width: float) -> None:
    height, side = brush.layer.y - top, width * 0.24
    brush.box(brush.body, x, top, width, height)
    brush.box(brush.sunny, x if brush.light.from_left else x + width - side, top, side, height)


def _tower_windows(brush: LayerBrush, x: float, top: float, width: float) -> None:
    it = brush.layer
    pitch = width / brush.dice.choice((4, 5, 6))
    pane = pitch * brush.dice.choice((0.45, 0.45, 1))
    for y in spaced(top + 5, it.y - it.height / 8, max(it.size / 6, 4)):
        alpha = round(it.strength * min((it.y - y) / it.height + 0.2, 1), 2)
        for left in spaced(x + pitch * 0.7, x + width - pitch, pitch):
            if brush.dice.random() < 0.5:
                brush.box(it.accent, left, y, pane, it.size / 16, alpha)


def _setbacks(brush: LayerBrush, top: float, width: float) -> None:
    for tier, share in enumerate((0.74, 0.48, 0.22), start=1):
        brush.box(brush.body, -width * share / 2, top - tier * width / 4, width * share, width)
    brush.poly(brush.body, (-1, top), (0, top - width * 1.5), (1, top))


def _water_tower(brush: LayerBrush, top: float, width: float) -> None:
    r = width / 7
    for leg in (-r * 0.8, r * 0.8 - 0.8):
        brush.box(brush.body, leg, top - r, 0.8, r + 1)
    tank = (-r, top - r), (-r, top - 3 * r), (0, top - 3.8 * r), (r, top - 3 * r), (r, top - r)
    brush.poly(brush.body, *tank)


def _slant(brush: LayerBrush, top: float, width: float) -> None:
    ridge = brush.dice.choice((-0.5, 0, 0.5)) * width
    brush.poly(brush.body, (-width / 2, top + 1), (ridge, top - width * 0.45), (width / 2, top + 1))


def _masts(brush: LayerBrush, top: float, width: float) -> None:
    brush.box(brush.body, -width * 0.3, top - 4, width * 0.5, 5)
    for x in (-0.2, 0.05):
        height = brush.about(width * 0.5)
        brush.box(brush.body, x * width, top - height, 0.7, height)


_CROWNS = (_setbacks, _water_tower, _water_tower, _slant, _masts)


def gables(brush: LayerBrush) -> None:
    """Steep roofs and chimneys, with `count` clock towers among them."""
    it = brush.layer
    for x in brush.scattered():
        _clock_tower(brush, x, it.size * 0.7)
    roof = brush.misty(mix(it.colour, brush.light.shade, 0.1))
    for x, width in brush.row(0.92):
        eaves = it.y - it.height * brush.dice.uniform(0.3, 0.62)
        ridge, hip = eaves - width * brush.about(0.6), width * brush.dice.choice((0.5, 0.5, 0.22))
        brush.box(roof, x + width * 0.68, ridge - 2, width * 0.12, eaves - ridge)
        _wall(brush, x, eaves, width)
        corners = (x - 2, eaves), (x + hip, ridge), (x + width - hip, ridge), (x + width + 2, eaves)
        brush.poly(roof, *corners)
        for y in spaced(eaves + 5, it.y - 12, it.size / 3):
            for along in (0.2, 0.45, 0.7):
                alpha = it.strength * brush.dice.choice((0.3, 0.3, 1))
                brush.box(it.accent, x + along * width, y, width / 10, it.size / 7, alpha)
    brush.ground()


def _clock_tower(brush: LayerBrush, x: float, width: float) -> None:
    top, r = brush.top + brush.about(10), width / 2
    _wall(brush, x - r, top, width)
    brush.box(brush.body, x - r - 1.5, top - 1, width + 3, 2.5)
    brush.oval(brush.body, x, top - r * 0.6, r * 0.9, r)
    brush.poly(brush.body, (x - r / 2, top - r), (x, top - 4.5 * r), (x + r / 2, top - r))
    brush.disc(brush.layer.accent, x, top + r * 1.3, r * 0.6, 0.5)
    brush.line(
        brush.layer.colour, 0.8, (x, top + r * 0.85), (x, top + r * 1.3), (x + r / 3, top + r * 1.5)
    )


def lanterns(brush: LayerBrush) -> None:
    """Stalls, under strings of lanterns in `accent`."""
    it = brush.layer
    for x, width in brush.row(1.1):
        eaves = it.y - it.height * brush.dice.uniform(0.3, 0.45)
        brush.box(it.colour, x + 3, eaves, width - 6, it.y - eaves)
        roof = (
            (x - 3, eaves),
            (x + 8, eaves - 9),
            (x + width - 8, eaves - 9),
            (x + width + 3, eaves),
        )
        brush.poly(it.colour, *roof)
        brush.box(LAMPLIGHT, x + 7, eaves + 4, width - 14, 9, 0.2 * it.strength)
    for x, width in brush.row(2):
        ends = [(x + side * 2 * width, brush.top + brush.about(14, 0.9)) for side in (0, 1)]
        brush.line(it.colour, 0.9, ends[0], (x, it.y))
        rope = sagging(ends[0], ends[1], 14, 6)
        brush.line(it.colour, 0.5, *rope)
        for lantern_x, y in rope[1:-1]:
            colour = brush.dice.choice((it.accent, it.accent, LAMPLIGHT))
            brush.glow(colour, lantern_x, y + 2, 8, 8, 0.3 * it.strength)
            brush.oval(colour, lantern_x, y + 2, 1.5, 1.9, 0.7 * it.strength)
