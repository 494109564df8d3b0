import sys

import pytest

from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.medals import medal_for
from hovercab.replay.file import load_replay
from tests.helpers import CAMPAIGN, LIBRARY, TWO_PADS
from tools import difficulty


@pytest.mark.parametrize("path", CAMPAIGN.shifts, ids=lambda path: path.stem)
def test_the_regular_can_win_a_medal_on_every_shift(path):
    aces_steps = load_replay(CAMPAIGN.shipped_replay(path)).result.steps
    shift = LIBRARY.load(path)
    flights = (difficulty.fly(shift, SKILLS["regular"], seed) for seed in range(10))
    assert any(flight.cleared and medal_for(flight.steps, aces_steps) for flight in flights)


def test_the_table_counts_its_flights(tmp_path, monkeypatch, capsys):
    path = tmp_path / "hop.txt"
    path.write_text("name Hop\n" + TWO_PADS)
    monkeypatch.setattr(sys, "argv", ["difficulty", str(path), "--flights=2", "--skill=expert"])
    difficulty.main()
    assert capsys.readouterr().out.splitlines()[2].startswith("| Hop | 2/2, ")
