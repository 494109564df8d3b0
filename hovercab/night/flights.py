"""The flight of a run's chosen shift. It is kept as its keys, so it goes on from the very step."""

from contextlib import suppress

from msgspec.structs import replace

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.key_scripts import each_step, read_key_script, write_key_script
from hovercab.loading.library import Library
from hovercab.night.run import Progress, Run, go_on, shift_of
from hovercab.play.career import Career, Checkpoint
from hovercab.play.log import LoggedFlight
from hovercab.replay.file import Replay
from hovercab.replay.recording import replay_of
from systems.shared.crashes import crash


def campaign_of(library: Library) -> Campaign:
    """A home for a run's shifts."""
    return Campaign(key="", name="", shifts=(), library=library)


def take_up(run: Run, library: Library, latest: str = "") -> Career:
    """A career of the chosen shift alone, flown as far as it was, and on by the `latest` keys.

    If its keys no longer give the same flight, it begins again, and lost cabs stay lost. Raises
    ContentError.
    """
    assert run.choice is not None
    shifts, progress = [shift_of(run, run.offers[run.choice], library)], run.progress
    career = Career(shifts, Checkpoint(savings=run.savings))
    if progress is None:
        return career
    _fly(career, progress.keys, progress)
    if _outcome(career.flight) == progress.outcome:
        _fly(career, latest, progress)
        return career
    career = Career(
        shifts, Checkpoint(savings=replace(run.savings, spares=max(0, progress.spares)))
    )
    if progress.spares < 0:
        crash(career.flight.world, career.flight.craft, "hit")
    return career


def _fly(career: Career, keys: str, progress: Progress) -> None:
    with suppress(ContentError):
        for controls in each_step(read_key_script(keys)):
            if career.flight.ended:
                return
            if assists := progress.assists.get(career.flight.steps):
                career.assist(assists)
            career.flight.step(controls)


def with_progress(run: Run, career: Career) -> Run:
    """The run, with its flight as that is now."""
    flight, again = career.flight, career.this_shift_again()
    progress = Progress(
        keys=write_key_script(flight.controls),
        assists=dict(flight.assists),
        outcome=_outcome(flight),
        spares=again.savings.spares if again else -1,
    )
    assisted, tampered = run.assisted or career.assisted, run.tampered or career.tampered
    return replace(run, progress=progress, assisted=assisted, tampered=tampered)


def after_flight(run: Run, career: Career, library: Library) -> Run:
    """Once it has ended, or is given up. Raises ContentError."""
    flight, replay = career.flight, None
    if run.day:
        with suppress(ContentError):
            replay = replay_of(campaign_of(library), flight)
    return after(with_progress(run, career), flight, library, replay)


def after(run: Run, flight: LoggedFlight, library: Library, replay: Replay | None = None) -> Run:
    crashes = sum(event == "Crashed" for _, event in flight.events)
    cleared = flight.phase == "cleared"
    return go_on(run, flight.savings, library, cleared=cleared, crashes=crashes, replay=replay)


def _outcome(flight: LoggedFlight) -> str:
    savings = flight.savings
    return f"{flight.steps} {flight.phase} {len(flight.events)} {savings.earned} {savings.spares}"
