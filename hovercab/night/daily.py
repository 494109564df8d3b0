"""The daily run: its seed, its line to share, and its replay."""

from datetime import UTC, datetime

from msgspec import UNSET
from msgspec.structs import replace

from hovercab.loading.library import Library
from hovercab.night.flights import after
from hovercab.night.run import SHIFTS, Run, begin, buy, can_buy, choose, shift_of
from hovercab.play.assists import NO_ASSISTS
from hovercab.replay.file import WITH_FITTINGS, Night, Replay, Turn
from hovercab.replay.playback import Playback

EDITION = 1  # a release raises it if a day's shifts, fittings or prices come out differently

CLEAN, CRASHED, FAILED, UNFLOWN = MARKS = "🟩", "🟨", "🟥", "⬛"


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def begin_daily(run_id: str, day: str, library: Library) -> Run:
    """The library must be the base game's."""
    return replace(begin(run_id, f"daily {day}", library), day=day)


def share_line(run: Run, attempt: int = 1) -> str:
    """The same in every language, so that players can compare theirs."""
    marks = [FAILED if not it.cleared else CRASHED if it.crashes else CLEAN for it in run.stages]
    dollars, cents = divmod(run.takings, 100)
    notes = [f"try {attempt}"] * (attempt > 1) + ["assists"] * run.assisted
    line = f"Hover Cab {run.day} {''.join(marks):{UNFLOWN}<{SHIFTS}} {run.cleared}/{SHIFTS}"
    return f"{line} ${dollars}.{cents:02}" + f" ({', '.join(notes)})" * bool(notes)


def replay_of_run(run: Run) -> Replay | None:
    """That of its last flight, which holds the others. None, if one could not be recorded."""
    flights = [stage.replay for stage in run.stages if stage.replay]
    if not flights or len(flights) < len(run.stages):
        return None
    turns = tuple(Turn(bought=stage.bought, choice=stage.choice) for stage in run.stages)
    night = Night(day=run.day, turns=turns, earlier=tuple(flights[:-1]), edition=EDITION)
    return replace(flights[-1], version=WITH_FITTINGS, night=night)


def verify(replay: Replay, library: Library) -> tuple[Run, str | None]:
    """Plays the day's run anew, with a replay's purchases, choices and keys. Raises ContentError.

    Returns the run as far as it holds, and how the replay differs from it. The shifts, prices
    and fittings are the game's own, and never those in the file.
    """
    assert replay.night is not UNSET
    run = begin_daily("", replay.night.day, library)
    if replay.night.edition != EDITION:
        return run, "it is from a release of the game that has other dailies"
    for number, (turn, flown) in enumerate(zip(replay.night.turns, replay.flights, strict=True), 1):
        for ware in turn.bought:
            if not can_buy(run, ware, library):
                return run, f"before shift {number}, it bought `{ware}`, which it could not"
            run = buy(run, ware)
        offers = [offer.text for offer in run.offers]
        if offers[turn.choice : turn.choice + 1] != [flown.shift]:
            return run, f"shift {number} is not one of that day's"
        run = choose(run, turn.choice)
        playback = Playback(flown, shift_of(run, run.offers[turn.choice], library))
        if playback.flight.savings != run.savings or len(playback.flight.players) > 1:
            return run, f"shift {number} does not begin with the run's purse and cabs"
        if difference := playback.difference():
            return run, f"in shift {number}, {difference}"
        helped = any(it != NO_ASSISTS for it in flown.assists.values())
        run = after(replace(run, assisted=run.assisted or helped), playback.flight, library)
    return run, None
