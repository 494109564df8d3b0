"""A seed and a level to the text of a shift."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from components.base import Value
from hovercab.generator.dice import Dice
from hovercab.generator.drawings import DECKS
from hovercab.generator.fares import Deck, Network
from hovercab.generator.layout import Layout
from hovercab.generator.tricks import Tricks
from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import refusal
from hovercab.loading.kits import LEVELS, Kit, Place, filled, kit_of
from hovercab.loading.languages import Language

TRIES = 12  # layouts of one place, before the next has its turn
DRAFTS = 3  # of which the one with most room for tricks is taken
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


class Terms(NamedTuple):
    """What a way of playing asks of its shifts."""

    waiting: int = 0  # riders at once, where the shift would have them one after another
    fuel_price: int | None = None  # cents a unit


PLAIN = Terms()


class Draft(NamedTuple):
    """A shift with all decided but its words."""

    place: Place
    given: list[str]  # the place's own lines
    layout: Layout
    network: Network
    tour: list[Deck]
    tricks: Tricks


def generate(
    seed: str, level: int, library: Definitions, avoid: Collection[str] = (), terms: Terms = PLAIN
) -> Generated:
    """The places to `avoid` come only if no other will do. Raises ContentError if none does."""
    if level not in LEVELS:
        raise ValueError(f"the level is {level}, but it goes from {LEVELS[0]} to {LEVELS[-1]}")
    seed = normalize("NFC", seed)
    kit, dice = kit_of(library), Dice(f"{level} {seed}")
    places = dice.shuffled(place for place in kit.place if place.level <= level)
    for place in sorted(places, key=lambda place: place.name in avoid):
        drafts: list[Draft] = []
        for draft in islice(_drafts(place, kit, dice, level), DRAFTS):
            drafts.append(draft)
            if draft.tricks.lacking <= level // 4:
                break
        if drafts:
            best = min(drafts, key=lambda draft: draft.tricks.lacking)
            return _written(best, seed, dice, level, terms)
    fix = "give one more pieces with a `pad`, and room to fly between them"
    raise refusal("generator", f"no place of level {level} has three pads and a pump: {fix}")


def _drafts(place: Place, kit: Kit, dice: Dice, level: int) -> Iterator[Draft]:
    """Those that can be finished."""
    suited = [it for it in kit.trick if place.name in it.places or not it.places]
    for _ in range(TRIES):
        layout = Layout(place, kit.piece, dice, level)
        network = Network(layout, dice, level)
        if network.is_sound(layout.solid):
            tour = network.tour(fares=4, longest=1700 + 50 * level)
            given = filled(place.lines, dice.pick, level)
            tricks = Tricks(layout, network, dice, level)
            tricks.choose(suited, network.routes(tour), given)
            yield Draft(place, given, layout, network, tour, tricks)


def _written(draft: Draft, seed: str, dice: Dice, level: int, terms: Terms) -> Generated:
    place, given, layout, network, tour, tricks = draft
    name = filled(place.title, dice.pick, level)[0] or place.name
    numbers = {pad: number for number, pad in enumerate(network.pads, start=1)}
    heading = (
        f"# Generated from the seed {json.dumps(seed[:LONGEST_SEED_SHOWN])}, at level {level}."
    )
    is_busy = level > 1 and len(tour) >= 7 and dice.chance(70)
    waiting = 2 + (level >= 7) if is_busy else terms.waiting

    settings = [heading, f"name {name}", f"theme {dice.pick(place.themes)}"]
    settings += [f"size {layout.width} {layout.height}"] * layout.scrolls
    settings += [*given, *[f"sea {layout.floor}"] * place.sea]
    settings += [f"gate {layout.gate.left} {layout.gate.right}", f"start {numbers[tour[0]]}"]
    settings += [f"waiting {waiting}"] * bool(waiting)
    paragraphs = [
        settings,
        *_scenery(layout, network, terms.fuel_price),
        *([f"# The trick: {trick}", *lines] for trick, lines in tricks.laid.items()),
        [_riders([numbers[pad] for pad in tour], place, dice, level)],
    ]
    return Generated(
        text="\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs) + "\n",
        name=name,
        place=place.name,
        tricks=tuple(tricks.laid),
        fares=len(tour) // 2 + 1,
        scrolls=layout.scrolls,
    )


def _scenery(layout: Layout, network: Network, fuel_price: int | None) -> Iterable[list[str]]:
    decks = {pump.stroke: pump.written(None) for pump in network.pumps}
    for number, pump in enumerate(network.pumps if fuel_price is not None else (), start=1):
        rule = f"when start do set pump-{number} Pump.price={fuel_price}"
        decks[pump.stroke] += f" as pump-{number}\n{rule}"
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
