"""What a cleared shift adds to the records."""

from pathlib import Path

from hovercab.store.records import Best, Records
from hovercab.store.standings import Standings
from hovercab.ui.flows.flying import Flying
from hovercab.ui.scenes.results import Achievement


def keep_clearing(flying: Flying) -> Achievement:
    """Note its time and takings, keep it if it is the best, and open the next shift."""
    profile = flying.game.profile
    campaign = flying.campaign
    flight = flying.career.flight
    standings = Standings(profile, campaign)
    path = Path(flight.shift.file)
    takings = flying.play.takings
    key, before = standings.key(path), standings.best(path)
    following = campaign.career[campaign.shifts.index(path) + 1 :]
    best = Best(steps=flight.steps, cents=takings.fares + takings.tips, assisted=flight.helped)

    def note(records: Records) -> Records:
        records = records.with_flight(key, best)
        return records.with_reached(standings.key(following[0])) if following else records

    profile.records.change(note)
    if replay := flying.replay():
        profile.replays.keep_best(key, replay, flight.shift)
    return Achievement(
        new_best=before not in (None, standings.best(path)),
        aces_steps=None if flight.helped else standings.aces_steps(path),
    )
