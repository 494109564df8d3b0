"""What a cleared shift adds to the records."""

from pathlib import Path

from hovercab.store.records import Best, Records, shift_key
from hovercab.ui.flows.flying import Flying


def keep_clearing(flying: Flying) -> bool:
    """Note its time and takings, and open the next shift. Says whether it beat a best."""
    kept, play, campaign = flying.game.profile.records, flying.play, flying.campaign
    index = campaign.shifts.index(Path(play.show.flight.shift.file))
    key, *following = (shift_key(campaign.key, p.stem) for p in campaign.shifts[index : index + 2])
    takings, before = play.takings, kept.value.shifts.get(key)
    flight = Best(steps=takings.steps, cents=takings.fares + takings.tips, assisted=flying.helped)

    def note(records: Records) -> Records:
        records = records.with_flight(key, flight)
        return records.with_reached(following[0]) if following else records

    kept.change(note)
    return before not in (None, kept.value.shifts[key])
