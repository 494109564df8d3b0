"""Shift files, and what is spawned in them."""

from tools.limits.case import (
    CHECK,
    FLY,
    LARGEST,
    MB,
    PADS,
    SHOT,
    TWO_PADS,
    Case,
    Files,
    comb,
    each,
    filled,
    shift,
)

MASK, WHOLE, FLY_FOUR = f"{SHOT} --mask", f"{SHOT} --whole", f"{FLY} --players 4"
SHAPES = "block brick {} {} 60 50", "oval rock {} {} 60 50", "sign red {} {} 60 20 TAXI"
RUNAWAYS = {
    "feeding themselves": "when every 0.001 do send A\n" + "when A do send A then send A\n" * 499,
    "waiting": "when every 0.001 do send A\nwhen A do wait 0 then send A then send A\n",
    "spawning": "when every 0.001 do spawn hail 400 50 Spawner.seconds=0.05 Spawner.most=100\n",
    "spawning and removing": "when every 0.001 do remove c then spawn crate 400 300 as c\n" * 499,
    "growing": "oval rock 400 200 9 9 as o\n"
    + "when every 0.001 do set o Body.width+=0.6 Body.height+=0.6\n" * 20,
    "counting": "when start do count n\n" + "when every 0.001 do count n n\n" * 499,
    "talking": "when every 0.001 do say Hello then sound refuel then pay 100000\n" * 499,
}


def _place(n: int) -> tuple[int, int]:
    return 400 + n * 83 % 5900, 200 + n * 367 % 3700


def _shapes(count: int) -> str:
    return each(count, lambda n: SHAPES[n % 3].format(*_place(n)))


def _decorations(count: int) -> str:
    return each(count, lambda n: "deco {} {} {}".format(("lamp", "flag")[n % 2], *_place(n)))


def _movers(count: int) -> str:
    return each(count, lambda n: "mover van {} {} 40 20 60 30 3".format(*_place(n)))


def _fuel_pads(count: int) -> str:
    return each(count, lambda n: "fuel {} {} 40 10".format(*_place(n)))


def _spawns(count: int) -> str:
    kinds = "watchman", "drone", "updraught", "crate", "brush"
    return each(count, lambda n: "spawn {} {} {}".format(kinds[n % 5], *_place(n)))


def _riders(count: int) -> str:
    return f"riders {each(count - 1, lambda n: ('1>2', '2>1')[n % 2], ' ')} 2>up\n"


def _comb(corners: int) -> Files:
    points = " ".join(f"{x} {y}" for x, y in comb(corners, 400, 40, 6400, 4000))
    return shift(f"{LARGEST}poly rock {points}\n")


def _hail(most: int) -> Files:
    line = "spawn hail 360 {} Body.width=200 Spawner.seconds=0.05 Spawner.most={}\n"
    shares = [*[100] * (most // 100), *[1] * (most % 100)]
    return shift(LARGEST + "".join(line.format(40 + n, share) for n, share in enumerate(shares)))


def _stops(count: int) -> str:
    return each(count, lambda n: f"{n % 7},{n % 5 + 1}", " ")


def _labelled_shapes(count: int) -> Files:
    line = "oval rock {1} {2} 60 50 as o{0}\nwhen every 0.1 do toggle o{0}"
    return shift(LARGEST + each(count, lambda n: line.format(n, *_place(n))))


def _everything(_: int) -> Files:
    things = _shapes(5000), _decorations(5000), _movers(200), _fuel_pads(200), _spawns(200)
    return {"s.txt": LARGEST + PADS + _riders(200) + "".join(things)}


def _switch(labels: int) -> Files:
    doors = ",".join("d" * labels)
    return shift(f"spawn door 500 200 as d\nspawn button 400 200 Switch.doors={doors}\n")


CASES = (
    Case(
        "shift: bytes",
        MB,
        lambda n: {"s.txt": filled(n, TWO_PADS, lambda _: "#")},
        (CHECK,),
        "1 MB",
    ),
    Case("shift: width", 6400, lambda n: shift(f"size {n} 4000"), (CHECK,)),
    Case("shift: height", 4000, lambda n: shift(f"size 6400 {n}"), (CHECK,)),
    Case("shift: shapes", 5000, lambda n: shift(LARGEST + _shapes(n)), (CHECK,)),
    Case("shift: corners", 20_000, _comb, (CHECK, FLY, SHOT)),
    Case("shift: decorations", 5000, lambda n: shift(_decorations(n)), (CHECK,)),
    Case("shift: movers", 200, lambda n: shift(_movers(n)), (FLY,)),
    Case("shift: spawns", 200, lambda n: shift(LARGEST + _spawns(n)), (FLY,)),
    Case("shift: riders", 200, lambda n: {"s.txt": PADS + _riders(n)}, (FLY,)),
    Case("shift: fuel pads", 200, lambda n: shift(LARGEST + _fuel_pads(n)), (FLY,)),
    Case(
        "shift: a number",
        100_000,
        lambda n: shift(
            f"oval rock 400 -50000 {n} {n}\nsign red -{n} 200 {n} {n} A\n"
            f"mover van 400 200 {n} {n} 9 9 {n}"
        ),
        (FLY, SHOT),
    ),
    Case(
        "shift: top speed", 1000, lambda n: shift(f"mover van 400 200 20 20 {n} 0 3.1416"), (FLY,)
    ),
    Case("shift: wind", 200, lambda n: shift(f"wind {n} {n} 0.01"), (FLY,)),
    Case("shift: a pad's number", 9, lambda n: shift(f"pad {n} 400 300 24"), (CHECK,)),
    Case(
        "shift: mistakes", 1000, lambda n: shift("blok brik 1 2 3 4\n" * n), (CHECK,), statuses=(1,)
    ),
    Case("shift: cabs", 4, lambda n: shift(f"cabs {n} war"), (FLY,)),
    Case("shift: waiting", 20, lambda n: {"s.txt": f"{PADS}waiting {n}\n{_riders(200)}"}, (FLY,)),
    Case("shift: a Rush", 1800, lambda n: shift(f"rush {n}"), (FLY,)),
    Case("rules: in a shift", 500, lambda n: shift("when every 0.001 do count n\n" * n), (FLY,)),
    Case(
        "rules: actions",
        50,
        lambda n: shift(f"when every 0.001 do {each(n, lambda _: 'count n', ' then ')}\n" * 500),
        (FLY,),
    ),
    Case("rules: letters", 5000, lambda n: shift("when start do pay".ljust(n - 1) + "1"), (FLY,)),
    Case("rules: labelled scenery", 200, _labelled_shapes, (FLY, SHOT)),
    Case(
        "rules: labelled area",
        4000,
        lambda n: shift(f"{LARGEST}oval rock 0 200 6400 {n} as o\nwhen every 0.001 do toggle o"),
        (FLY, SHOT),
        "25,600,000",
    ),
    *(
        Case(f"rules: {name}", None, lambda _, text=text: shift(text), (FLY, FLY_FOUR))  # type: ignore[misc]
        for name, text in RUNAWAYS.items()
    ),
    Case("parts: things sent", 400, _hail, (FLY, f"{SHOT} --at 5")),
    Case(
        "parts: one spawner's",
        100,
        lambda n: shift(f"spawn hail 400 40 Spawner.most={n}"),
        (CHECK,),
    ),
    Case(
        "parts: sent a second",
        20,
        lambda n: shift(f"spawn hail 400 40 Spawner.seconds={1 / n}"),
        (CHECK,),
        "0.05",
    ),
    Case(
        "parts: a ferry's stops",
        50,
        lambda n: shift(f"spawn ferry 400 200 Ferry.path={_stops(n)}"),
        (FLY,),
    ),
    Case(
        "parts: a bird's perches",
        50,
        lambda n: shift(f"spawn pigeon 150 90 Bird.perches={_stops(n)}"),
        (FLY,),
    ),
    Case("parts: labels in a list", 200, _switch, (FLY,)),
    Case(
        "parts: a Body's width",
        6400,
        lambda n: shift(f"{LARGEST}spawn updraught 0 0 Body.width={n} Body.height=4000"),
        (FLY,),
    ),
    Case(
        "parts: a door's width",
        640,
        lambda n: shift(f"spawn door 0 200 Body.width={n} Body.height=400"),
        (FLY,),
    ),
    Case(
        "mix: a list of 1 MB",
        None,
        lambda _: shift(f"spawn ferry 400 200 Ferry.path={'1 ' * 500_000}"),
        (CHECK,),
        statuses=(1,),
    ),
    Case(
        "mix: 5,000 shapes as large as the field",
        None,
        lambda _: shift(LARGEST + each(5000, lambda n: f"oval brick {400 + n / 10} 40 5000 3900")),
        (FLY, SHOT),
    ),
    Case(
        "mix: 200 walls as large as the field",
        None,
        lambda _: shift(
            LARGEST
            + each(
                200,
                lambda n: f"spawn door 400 200 -Door Body.width={5000 + n} Body.height=3700",
            )
        ),
        (FLY, MASK),
    ),
    *(
        Case(
            f"mix: the largest shift, {way}", None, _everything, (f"{FLY} --players 4 --way {way}",)
        )
        for way in ("together", "race")
    ),
    Case(
        "mix: the largest shift",
        None,
        _everything,
        (FLY, WHOLE, "prove s.txt --budget 5"),
        statuses=(0, 1),
    ),
)
