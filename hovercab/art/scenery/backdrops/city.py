"""Far towns. Each row stands on `y`, rises by up to `height`, and has houses `size` wide."""

from hovercab.art.pen import mix
from hovercab.art.scenery.backdrops.coat import Coat
from hovercab.art.scenery.brush import LAMPLIGHT, sagging, spaced


def skyline(coat: Coat) -> None:
    """Towers, whose windows show in `accent` by `strength`."""
    it = coat.layer
    for x, width in coat.row(1.02):
        top = it.y - it.height * (0.35 + 0.6 * coat.dice.random() ** 1.6)
        with coat.moved(x + width / 2, 0):
            coat.dice.choice(_CROWNS)(coat, top, width)
        _wall(coat, x, top, width)
        _tower_windows(coat, x, top, width)
    coat.ground()


def _wall(coat: Coat, x: float, top: float, width: float) -> None:
    height, side = coat.layer.y - top, width * 0.24
    coat.box(coat.body, x, top, width, height)
    coat.box(coat.sunny, x if coat.light.from_left else x + width - side, top, side, height)


def _tower_windows(coat: Coat, x: float, top: float, width: float) -> None:
    it = coat.layer
    pitch = width / coat.dice.choice((4, 5, 6))
    pane = pitch * coat.dice.choice((0.45, 0.45, 1))
    for y in spaced(top + 5, it.y - it.height / 8, max(it.size / 6, 4)):
        alpha = round(it.strength * min((it.y - y) / it.height + 0.2, 1), 2)
        for left in spaced(x + pitch * 0.7, x + width - pitch, pitch):
            if coat.dice.random() < 0.5:
                coat.box(it.accent, left, y, pane, it.size / 16, alpha)


def _setbacks(coat: Coat, top: float, width: float) -> None:
    for tier, share in enumerate((0.74, 0.48, 0.22), start=1):
        coat.box(coat.body, -width * share / 2, top - tier * width / 4, width * share, width)
    coat.poly(coat.body, (-1, top), (0, top - width * 1.5), (1, top))


def _water_tower(coat: Coat, top: float, width: float) -> None:
    r = width / 7
    for leg in (-r * 0.8, r * 0.8 - 0.8):
        coat.box(coat.body, leg, top - r, 0.8, r + 1)
    tank = (-r, top - r), (-r, top - 3 * r), (0, top - 3.8 * r), (r, top - 3 * r), (r, top - r)
    coat.poly(coat.body, *tank)


def _slant(coat: Coat, top: float, width: float) -> None:
    ridge = coat.dice.choice((-0.5, 0, 0.5)) * width
    coat.poly(coat.body, (-width / 2, top + 1), (ridge, top - width * 0.45), (width / 2, top + 1))


def _masts(coat: Coat, top: float, width: float) -> None:
    coat.box(coat.body, -width * 0.3, top - 4, width * 0.5, 5)
    for x in (-0.2, 0.05):
        height = coat.about(width * 0.5)
        coat.box(coat.body, x * width, top - height, 0.7, height)


_CROWNS = (_setbacks, _water_tower, _water_tower, _slant, _masts)


def gables(coat: Coat) -> None:
    """Steep roofs and chimneys, with `count` clock towers among them."""
    it = coat.layer
    for x in coat.scattered():
        _clock_tower(coat, x, it.size * 0.7)
    roof = coat.misty(mix(it.colour, coat.light.shade, 0.1))
    for x, width in coat.row(0.92):
        eaves = it.y - it.height * coat.dice.uniform(0.3, 0.62)
        ridge, hip = eaves - width * coat.about(0.6), width * coat.dice.choice((0.5, 0.5, 0.22))
        coat.box(roof, x + width * 0.68, ridge - 2, width * 0.12, eaves - ridge)
        _wall(coat, x, eaves, width)
        corners = (x - 2, eaves), (x + hip, ridge), (x + width - hip, ridge), (x + width + 2, eaves)
        coat.poly(roof, *corners)
        for y in spaced(eaves + 5, it.y - 12, it.size / 3):
            for along in (0.2, 0.45, 0.7):
                alpha = it.strength * coat.dice.choice((0.3, 0.3, 1))
                coat.box(it.accent, x + along * width, y, width / 10, it.size / 7, alpha)
    coat.ground()


def _clock_tower(coat: Coat, x: float, width: float) -> None:
    top, r = coat.top + coat.about(10), width / 2
    _wall(coat, x - r, top, width)
    coat.box(coat.body, x - r - 1.5, top - 1, width + 3, 2.5)
    coat.oval(coat.body, x, top - r * 0.6, r * 0.9, r)
    coat.poly(coat.body, (x - r / 2, top - r), (x, top - 4.5 * r), (x + r / 2, top - r))
    coat.disc(coat.layer.accent, x, top + r * 1.3, r * 0.6, 0.5)
    coat.line(
        coat.layer.colour, 0.8, (x, top + r * 0.85), (x, top + r * 1.3), (x + r / 3, top + r * 1.5)
    )


def lanterns(coat: Coat) -> None:
    """Stalls, under strings of lanterns in `accent`."""
    it = coat.layer
    for x, width in coat.row(1.1):
        eaves = it.y - it.height * coat.dice.uniform(0.3, 0.45)
        coat.box(it.colour, x + 3, eaves, width - 6, it.y - eaves)
        roof = (
            (x - 3, eaves),
            (x + 8, eaves - 9),
            (x + width - 8, eaves - 9),
            (x + width + 3, eaves),
        )
        coat.poly(it.colour, *roof)
        coat.box(LAMPLIGHT, x + 7, eaves + 4, width - 14, 9, 0.2 * it.strength)
    for x, width in coat.row(2):
        ends = [(x + side * 2 * width, coat.top + coat.about(14, 0.9)) for side in (0, 1)]
        coat.line(it.colour, 0.9, ends[0], (x, it.y))
        rope = sagging(ends[0], ends[1], 14, 6)
        coat.line(it.colour, 0.5, *rope)
        for lantern_x, y in rope[1:-1]:
            colour = coat.dice.choice((it.accent, it.accent, LAMPLIGHT))
            coat.glow(colour, lantern_x, y + 2, 8, 8, 0.3 * it.strength)
            coat.oval(colour, lantern_x, y + 2, 1.5, 1.9, 0.7 * it.strength)
