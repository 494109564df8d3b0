"""Every shipped shift has its proof. `tools/fly_ghosts.py` flies them anew."""

import pytest

from hovercab.loading.mods.registry import SHIPPED, ModRegistry
from hovercab.play.flight import NEW_CAREER
from hovercab.play.match import match_of
from hovercab.replay.file import load_replay
from hovercab.replay.playback import Playback

REGISTRY = ModRegistry(sorted(SHIPPED.glob("[!._]*")))  # named, so that every file is checked
CAMPAIGNS = [REGISTRY.base, *(entry.campaign for entry in REGISTRY.named)]
SHIFTS = [
    pytest.param(campaign, path, id=path.stem) for campaign in CAMPAIGNS for path in campaign.shifts
]


@pytest.mark.parametrize(("campaign", "path"), SHIFTS)
def test_a_shipped_replay_clears_its_shift_as_that_now_is(campaign, path):
    assert campaign.shipped_replay(path), "it has no replay"
    replay, shift = load_replay(campaign.shipped_replay(path)), campaign.library.load(path)
    playback, match = Playback(replay, shift), match_of(shift.cabs, shift.way)

    assert playback.difference() is None
    assert replay.result.phase == "cleared"
    assert not replay.result.steps_of("Crashed")
    assert not playback.flight.is_out_of_time
    assert (len(replay.match.seats), replay.match.way) == (len(match.seats), match.way)
    assert not replay.assisted
    assert playback.flight.first_savings == NEW_CAREER
    assert replay.shift == shift.text, "it shows an older shift: record it anew, with --budget 0"


@pytest.mark.parametrize("campaign", CAMPAIGNS, ids=lambda campaign: campaign.name)
def test_no_replay_is_left_without_its_shift(campaign):
    assert set(campaign.library.mods[0].files("replays")) <= {path.stem for path in campaign.shifts}
