from components.machines import Portal
from components.travellers import Patrol
from tests.helpers import ROOT, shift_of
from tools.ideas_trial import IDEAS, helps, hinders

PADS = "pad 1 40 340 90\npad 2 230 340 60\nriders 1>2 2>up\n"
PORTALS = "spawn portal 150 200 as a Portal.twin=b\nspawn portal 300 200 as b Portal.twin=a\n"


def test_each_shift_of_the_second_campaign_has_an_idea():
    shifts = ROOT / "content" / "mods" / "odd-jobs" / "shifts"
    assert IDEAS.keys() == {path.stem for path in shifts.glob("*.txt")}


def test_a_portal_matters_only_where_there_is_no_other_way():
    assert helps(shift_of(PADS + PORTALS + "block rock 200 36 20 364"), Portal, 60)[0]
    assert not helps(shift_of(PADS + PORTALS), Portal, 60)[0]


def test_a_patrol_matters_only_where_it_is_in_the_way(monkeypatch):
    monkeypatch.setattr("tools.ideas_trial.FLIGHTS", 1)
    assert hinders(shift_of(PADS + "spawn watchman 255 310 Deadly"), Patrol, 60)[0]
    aside = PADS + "pad 3 500 340 90\nspawn watchman 520 310"
    assert not hinders(shift_of(aside), Patrol, 60)[0]
