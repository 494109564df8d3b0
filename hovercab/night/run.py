"""A run through eight generated shifts, with a garage between them. Each function gives a new run.

A run holds the texts of the shifts and the prices that it has offered, so it goes on as it was
whatever becomes of the generator.
"""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from components.base import Value
from components.units import nearest
from hovercab.generator.dice import Dice
from hovercab.generator.shifts import Terms, generate
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.fittings import TRIAL_SHIFT, fitted
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.assists import Assists
from hovercab.play.flight import Savings
from hovercab.replay.file import Count, Replay

LEVELS = (3, 4, 5, 6, 7, 8, 9, 10)  # of the calmest offer for each shift
SHIFTS = len(LEVELS)
RISKS = (0, 1, 2)  # how many levels harder an offer is, as far as there are levels
HARDEST = 10
BONUS, BONUS_RISE = 500, 100  # cents for each level of risk; and more with each shift
AT_DUSK = Savings(spares=2)
# A second seat always helps, and fuel costs three times the usual, so thrift is worth a fitting.
TERMS = Terms(waiting=2, fuel_price=9)
ON_SALE = 5  # fittings
SPARE_CAB = "spare cab"  # always on sale too
SPARE_PRICE, SPARE_RISE = 4000, 2000  # the first, and each further one


class Offer(Value):
    """A shift that may be flown next."""

    text: str
    name: str
    features: tuple[str, ...]  # its place and its tricks, by the keys of their names
    level: Count
    risk: Count
    bonus: Count  # cents, once it is cleared


class Stage(Value):
    """A shift of the run that is over, and the choices that led to it."""

    bought: tuple[str, ...]  # before it
    choice: Count  # which of the offers
    name: str
    place: str
    cleared: bool
    crashes: Count
    takings: Count  # with the bonus
    replay: Replay | None = None  # only a daily keeps them


class Progress(Value):
    """How far the chosen shift has been flown."""

    keys: str = ""  # a key script
    assists: dict[Count, Assists] = field(default_factory=dict)
    outcome: str = ""  # to know whether the keys still give the same flight
    spares: int  # to begin it again with, if they do not; -1 if the last cab is lost


class Run(Value):
    """All of a Long Night so far."""

    id: str
    seed: str
    day: Annotated[str, Meta(pattern=r"\A(\d{4}-\d\d-\d\d)?\Z")] = ""  # of a daily; it names a file
    savings: Savings = AT_DUSK  # before the shift that is under way
    fittings: tuple[str, ...] = ()
    stages: Annotated[tuple[Stage, ...], Meta(max_length=SHIFTS)] = ()
    offers: Annotated[tuple[Offer, ...], Meta(max_length=len(RISKS))] = ()  # none, once it is over
    stock: Annotated[dict[str, Count], Meta(max_length=ON_SALE + 1)] = field(default_factory=dict)
    bought: tuple[str, ...] = ()  # of that stock
    choice: Count | None = None
    progress: Progress | None = None
    assisted: bool = False
    tampered: bool = False  # a flight was changed by hand, so it sets no record

    def __post_init__(self) -> None:
        if self.choice is not None and self.choice >= len(self.offers):
            raise ValueError("its `choice` is none of its offers")

    @property
    def is_over(self) -> bool:
        return not self.offers

    @property
    def point(self) -> object:
        """Changes with all that a player does, so it tells whether another window has gone on."""
        return len(self.stages), self.bought, self.choice, self.progress

    @property
    def cleared(self) -> int:
        return sum(stage.cleared for stage in self.stages)

    @property
    def takings(self) -> int:
        """All that it has earned, spent or not: its score."""
        return sum(stage.takings for stage in self.stages)


def begin(run_id: str, seed: str, library: Library) -> Run:
    """Raises ContentError, as does all that generates shifts."""
    return _with_offers(Run(id=run_id, seed=seed), library)


def can_buy(run: Run, ware: str, library: Library) -> bool:
    if run.choice is not None or ware not in run.stock or ware in run.bought:
        return False
    affordable = run.stock[ware] <= nearest(run.savings.cents)  # as the purse is shown
    return affordable and (ware == SPARE_CAB or _fits(ware, run.fittings, library))


def buy(run: Run, ware: str) -> Run:
    """One that it `can_buy`."""
    is_cab, before = ware == SPARE_CAB, run.savings
    cents = max(0.0, before.cents - run.stock[ware])
    return replace(
        run,
        savings=replace(before, cents=cents, spares=before.spares + is_cab),
        fittings=run.fittings if is_cab else (*run.fittings, ware),
        bought=(*run.bought, ware),
    )


def choose(run: Run, index: int) -> Run:
    """From now on the garage is shut."""
    return replace(run, choice=index)


def shift_of(run: Run, offer: Offer, library: Library) -> Shift:
    """With the run's fittings, but for those of a mod that has gone. Raises ContentError."""
    fittings = [library.fittings[name] for name in run.fittings if name in library.fittings]
    return fitted(read_shift(offer.text, library, "night.txt"), fittings, library)


def go_on(
    run: Run,
    savings: Savings,
    library: Library,
    *,
    cleared: bool,
    crashes: int,
    replay: Replay | None = None,
) -> Run:
    """After the chosen shift, which has left these savings."""
    assert run.choice is not None
    offer = run.offers[run.choice]
    bonus = offer.bonus * cleared
    stage = Stage(
        bought=run.bought,
        choice=run.choice,
        name=offer.name,
        place="".join(offer.features[:1]),
        cleared=cleared,
        crashes=crashes,
        takings=savings.earned - run.savings.earned + bonus,
        replay=replay,
    )
    # What was earned is not carried on, or bonus cabs would make the garage's needless.
    savings = replace(savings, cents=savings.cents + bonus, earned=0)
    run = replace(ended(run), savings=savings, stages=(*run.stages, stage))
    return _with_offers(run, library) if cleared and len(run.stages) < SHIFTS else run


def ended(run: Run) -> Run:
    return replace(run, offers=(), stock={}, bought=(), choice=None, progress=None)


def with_new_offers(run: Run, library: Library) -> Run:
    """In place of those that need a mod that has gone. Lost cabs stay lost."""
    spares = run.progress.spares if run.progress else run.savings.spares
    run = replace(
        run, choice=None, progress=None, savings=replace(run.savings, spares=max(0, spares))
    )
    return replace(run, offers=_offers(run, library)) if spares >= 0 else ended(run)


def _with_offers(run: Run, library: Library) -> Run:
    return replace(
        run, offers=_offers(run, library), stock=_stock(run, library) if run.stages else {}
    )


def _offers(run: Run, library: Library) -> tuple[Offer, ...]:
    """Each in another place. They depend on the seed, and on where the last shift was."""
    number = len(run.stages)
    places = [stage.place for stage in run.stages[-1:]]
    offers = []
    for choice in RISKS[: max(2, HARDEST + 1 - LEVELS[number])]:
        risk = min(choice, HARDEST - LEVELS[number])
        offer = offer_of(f"{run.seed} {number} {choice}", LEVELS[number] + risk, library, places)
        offers.append(replace(offer, risk=risk, bonus=risk * (BONUS + BONUS_RISE * number)))
        places.append(offer.features[0])
    return tuple(offers)


def offer_of(seed: str, level: int, library: Library, avoid: Sequence[str] = ()) -> Offer:
    made = generate(seed, level, library, avoid, TERMS)
    features = made.place, *made.tricks
    return Offer(text=made.text, name=made.name, features=features, level=level, risk=0, bonus=0)


def _stock(run: Run, library: Library) -> dict[str, int]:
    """The same order for all who fly a seed; each sees the first that they can use."""
    stock: dict[str, int] = {}
    for name in Dice(f"{run.seed} garage {len(run.stages)}").shuffled(sorted(library.fittings)):
        if len(stock) < ON_SALE and _fits(name, run.fittings, library):
            stock[name] = library.fittings[name].fields.price
    cabs = sum(stage.bought.count(SPARE_CAB) for stage in run.stages)
    return stock | {SPARE_CAB: SPARE_PRICE + SPARE_RISE * cabs}


def _fits(name: str, owned: Sequence[str], library: Library) -> bool:
    """Whether it goes with the others, and still changes something."""
    known = library.fittings
    others = [known[it] for it in owned if it in known]
    if name not in known or known[name] in others or known[name].fields.needs not in ("", *owned):
        return False
    plain = read_shift(TRIAL_SHIFT, library)
    try:
        before, after = (
            fitted(plain, it, library).craft for it in (others, [*others, known[name]])
        )
    except ContentError:
        return False
    return (before.tables, before.rules) != (after.tables, after.rules)
