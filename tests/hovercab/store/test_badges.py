import json
import re
import shutil

import pytest

from components.flight import Controls
from components.units import steps
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.assists import Assists
from hovercab.play.log import LoggedFlight
from hovercab.store.feats import Feats
from hovercab.store.profile import Profile
from hovercab.store.standings import Standings
from tests.helpers import CAMPAIGN, ROOT, write_mod

SHIFT = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\n"
BADGE = '[[badge]]\nid = "b"\nname = "B"\n'
MANUALS = re.search(r"# badges.toml\n(.*?)```", (ROOT / "docs/mods.md").read_text("utf-8"), re.S)[1]


def feats_of(home, badges):
    write_mod(
        home / "mods/m", {"shifts/a.txt": SHIFT, "shifts/b.txt": SHIFT, "badges.toml": badges}
    )
    registry, profile = ModRegistry(folder=home / "mods"), Profile(home)
    campaign = next(it for it in registry.installed if it.source.name == "m").campaign
    return Feats(profile, registry, campaign), campaign


def fly(feats, campaign, *, crash=False, assists=None):
    """Counted twice on the way, as a pause would. Gives the ids that it has won."""
    flight, won = LoggedFlight(campaign.library.load(campaign.shifts[0])), []
    flight.assist(assists or Assists())
    feats.begin(flight)
    flight.events += [(0, "Crashed")] * crash
    for controls in (Controls(), Controls(y=-100), Controls()):
        for _ in range(steps(4)):
            if not flight.ended:
                flight.step(controls)
        won += feats.count_flight(flight)
    assert flight.phase == "cleared"
    return [badge.id for badge in won]


def test_the_manuals_badge_takes_three_fair_flights_and_is_won_once(home):
    feats, campaign = feats_of(home, MANUALS)
    assert fly(feats, campaign, crash=True) == []
    assert fly(feats, campaign, assists=Assists(endless_fuel=True)) == []
    assert [fly(feats, campaign) for _ in range(4)] == [["no-scratch"], [], ["steady"], []]


@pytest.mark.parametrize(
    ("more", "count"),
    [("", 2), ("in_one_flight = true", 1), ('shift = "b"', 0), ('shift = "A"', 2)],
)
def test_what_two_flights_add_up_to(home, more, count):
    feats, campaign = feats_of(home, f'{BADGE}counts = "boarded"\n{more}')
    fly(feats, campaign)
    fly(feats, campaign)
    assert Profile(home).badges.value.total(f"{campaign.key}/b") == count


def test_a_mod_with_no_shifts_has_its_badges_in_every_campaign(home):
    write_mod(home / "mods/only", {"badges.toml": BADGE + 'counts = "TookOff"'})
    assert "b" in fly(*feats_of(home, ""))


@pytest.mark.parametrize(
    ("rest", "line", "told"),
    [
        ('counts = "Payd"', 4, "paid"),
        ('counts = "Paid"\nwithout = ["Crash"]', 5, "crashed"),
        ('counts = "gold"\nin_one_flight = true', 5, "counts an event"),
        ('counts = "Paid"\ngoal = 0', 5, "goal"),
        (f'counts = "Paid"\n{BADGE}counts = "Paid"', 6, "two badges"),
        ('counts = "Paid"\n[[badges]]', 5, "`badge`"),
    ],
)
def test_a_mistake_is_told_with_its_line(home, rest, line, told):
    with pytest.raises(ContentError) as error:
        feats_of(home, BADGE + rest)
    (mistake,) = error.value.mistakes
    assert mistake.line == line
    assert told in mistake.message


def test_a_profile_of_the_first_release_gets_what_its_records_show(home):
    bests = {f"City Shifts/{path.stem}": {"steps": 1, "cents": 9} for path in CAMPAIGN.shifts[:5]}
    score = {"id": "a", "campaign": "City Shifts", "name": "Al", "cents": 30000, "shifts": 5}
    home.mkdir(exist_ok=True)
    (home / "scores.json").write_text(
        json.dumps({"version": 1, "scores": [score], "shifts": bests})
    )
    profile = Profile(home)
    won = Feats(profile, ModRegistry(), CAMPAIGN).count_records()
    assert [badge.id for badge in won] == ["first-shift", "medals", "ace", "purse"]
    kept = Profile(home)
    assert kept.badges.value.total("City Shifts/golds") == 5
    assert [Standings(kept, CAMPAIGN).medal(path) for path in CAMPAIGN.shifts[:5]] == ["ace"] * 5


def test_the_sample_of_format_1_is_read(home):
    shutil.copytree(ROOT / "tests/samples/badges/1", home, dirs_exist_ok=True)
    profile = Profile(home)
    assert Feats(profile, ModRegistry(), CAMPAIGN).count_records() == []
    tallies = profile.badges.value
    assert [tallies.total(f"City Shifts/{it}") for it in ("fares", "twelve-shifts")] == [41, 5]
    assert (tallies.won, profile.troubles) == (("City Shifts/first-shift",), [])
