"""A seed and a level to the text of a shift."""

import json
from collections.abc import Collection, Iterable, Sequence
from unicodedata import normalize

from components.base import Value
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.generator.dice import Dice
from hovercab.generator.drawings import DECKS
from hovercab.generator.fares import Deck, Network
from hovercab.generator.layout import Layout
from hovercab.generator.tricks import Tricks
from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import refusal
from hovercab.loading.kits import LEVELS, Kit, Place, Trick, filled, kit_of
from hovercab.loading.languages import Language

TRIES = 12  # layouts of one place, before the next has its turn
LONGEST_SEED_SHOWN = 200


class Generated(Value):
    """A generated shift: its file's text, and what a menu says of it."""

    text: str
    name: str
    place: str
    tricks: tuple[str, ...]  # the main one first
    fares: int
    scrolls: bool

    def summary(self, language: Language) -> str:
        """Such as `Harbour: wind, drones`."""
        place, *tricks = (language.generated.get(it, it) for it in (self.place, *self.tricks))
        return f"{place}: {', '.join(tricks)}" if tricks else place


def generate(seed: str, level: int, library: Definitions, avoid: Collection[str] = ()) -> Generated:
    """The places to `avoid` come only if no other will do. Raises ContentError if none does."""
    if level not in LEVELS:
        raise ValueError(f"the level is {level}, but it goes from {LEVELS[0]} to {LEVELS[-1]}")
    seed = normalize("NFC", seed)
    kit, dice = kit_of(library), Dice(f"{level} {seed}")
    places = dice.shuffled(place for place in kit.place if place.level <= level)
    for place in sorted(places, key=lambda place: place.name in avoid):
        for _ in range(TRIES):
            layout = Layout(place, kit.piece, dice, level)
            network = Network(layout, dice, level)
            if network.is_sound(layout.solid):
                shown = json.dumps(seed[:LONGEST_SEED_SHOWN])
                heading = f"# Generated from the seed {shown}, at level {level}."
                return _finish(heading, place, kit, layout, network, dice, level)
    fix = "give one more pieces with a `pad`, and room to fly between them"
    raise refusal("generator", f"no place of level {level} has three pads and a pump: {fix}")


def _finish(
    heading: str, place: Place, kit: Kit, layout: Layout, network: Network, dice: Dice, level: int
) -> Generated:
    name = filled(place.title, dice.pick, level)[0] or place.name
    given = filled(place.lines, dice.pick, level)
    scrolls = (layout.width, layout.height) != (SCREEN_WIDTH, SCREEN_HEIGHT)
    tour = network.tour(fares=3 + (level + 1) // 4 + (level < 3 and not scrolls))
    numbers = {pad: number for number, pad in enumerate(network.pads, start=1)}
    tricks = Tricks(layout, network, dice, level)
    suited = [
        it for it in kit.trick if it.level <= level and place.name in (it.places or [place.name])
    ]
    _lay(tricks, dice.shuffled(suited), network, tour, given, level)
    waiting = level > 1 and len(tour) >= 8 and dice.chance(70)

    settings = [heading, f"name {name}", f"theme {dice.pick(place.themes)}"]
    settings += [f"size {layout.width} {layout.height}"] * scrolls
    settings += [*given, *[f"sea {layout.floor}"] * place.sea]
    settings += [f"gate {layout.gate.left} {layout.gate.right}", f"start {numbers[tour[0]]}"]
    settings += [f"waiting {2 + (level >= 7)}"] * waiting
    paragraphs = [
        settings,
        *_scenery(layout, network),
        *([f"# The trick: {trick}", *lines] for trick, lines in tricks.laid.items()),
        [_riders([numbers[pad] for pad in tour[1:]], place, dice, level)],
    ]
    return Generated(
        text="\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs) + "\n",
        name=name,
        place=place.name,
        tricks=tuple(tricks.laid),
        fares=len(tour) // 2,
        scrolls=scrolls,
    )


def _lay(
    tricks: Tricks,
    suited: Sequence[Trick],
    network: Network,
    tour: Sequence[Deck],
    given: Sequence[str],
    level: int,
) -> None:
    """One main trick, a second from level 5 and a third from 8; and often weather on top."""
    routes = network.routes(tour[2:])  # they are meant for the fares after the first
    wanted, kinds = 1 + level * 2 // 3, 1 + (level >= 5) + (level >= 8)
    local = [it for it in suited if it.site != "world"]
    for trick in sorted(local, key=lambda it: level >= 4 and it.mild):
        if wanted > 0 and len(tricks.laid) < kinds and trick.name not in tricks.laid:
            last = len(tricks.laid) == kinds - 1
            wanted -= tricks.lay(trick, wanted if last else (wanted + 1) // 2, routes, given)
    if level >= 7 or not tricks.laid or suited[0].site == "world":
        any(tricks.lay(it, 1, routes, given) for it in suited if it.site == "world")


def _scenery(layout: Layout, network: Network) -> Iterable[list[str]]:
    decks = {pump.stroke: pump.written(None) for pump in network.pumps}
    decks |= {pad.stroke: pad.written(number) for number, pad in enumerate(network.pads, start=1)}
    for name, strokes in layout.drawings:
        lines = (decks.pop(it, "") if it.keyword in DECKS else it.written() for it in strokes)
        yield [f"# {name}", *lines]


def _riders(stops: Sequence[int], place: Place, dice: Dice, level: int) -> str:
    kinds = dice.shuffled(place.riders)
    trips = [f"{a}>{b}" for a, b in zip(stops[::2], stops[1::2], strict=False)]
    for index in dice.shuffled(range(1, len(trips)))[: min(len(kinds), (level + 2) // 4)]:
        trips[index] += f":{kinds.pop()}"
    return " ".join(["riders", *trips, f"{stops[-1]}>up"])
