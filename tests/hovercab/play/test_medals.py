from hovercab.play.medals import MEDALS, RUSH_SHARES, medal_for, steps_for
from tests.helpers import ROOT


def test_one_step_more_wins_the_next_medal():
    limits = [steps_for(medal, 1001) for medal in MEDALS]
    assert [medal_for(steps, 1001) for steps in limits] == ["ace", "gold", "silver", "bronze"]
    assert [medal_for(steps + 1, 1001) for steps in limits] == ["gold", "silver", "bronze", None]


def test_matching_the_ace_is_not_beating_it():
    assert (medal_for(999, 1000), medal_for(1000, 1000)) == ("ace", "gold")


def test_the_manual_has_the_multiples():
    page = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    for medal in ("gold", "silver", "bronze"):
        [row] = [line for line in page.splitlines() if line.startswith(f"| {medal.title()} |")]
        assert f"| {MEDALS[medal]:g} × " in row
        assert f"| {RUSH_SHARES[medal]:.0%} " in row
