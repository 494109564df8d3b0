"""A frame of each shift of the second campaign, in the first seconds of the ace's flight."""

from unittest.mock import patch

from hovercab.replay.file import load_replay
from hovercab.ui.flows.trial import Trial

from .frames import Floor, measure, print_heading, report
from .game import SIZES, frame, opened

FIRST_FRAMES, BATCHES = 120, 12  # two seconds, and then three


def run() -> bool:
    on_target = True
    print_heading(SIZES[0])
    with opened(SIZES[0]) as game:
        campaign = next(it for it in game.registry.campaigns() if it.name == "Odd Jobs")
        for path in campaign.shifts:
            replay = campaign.shipped_replay(path)
            assert replay is not None
            trial = Trial(game, campaign, campaign.library.load(path), game.leave)
            trial.fly()
            flight = trial.career.flight
            controls = iter(load_replay(replay).controls())
            with patch.object(game.inputs, "controls", controls.__next__):
                for _ in range(FIRST_FRAMES):
                    frame(game)
                floor = Floor(game)
                batches = [measure(game, flight, floor) for _ in range(BATCHES)]
            on_target &= report(flight.shift.name, batches)
    return on_target
