import pytest

from hovercab.api import Booster, Wings
from hovercab.art.style import GREEN, RED
from hovercab.render.airframes.boosters import DrawBoosters, HumBoosters
from hovercab.render.airframes.wings import DrawAttack, HumWings, section
from tests.hovercab.render.helpers import box, drawn_by, heard_of, names, world_with


def test_a_booster_flames_away_from_its_push_and_roars():
    idle, firing = (world_with(box(x=50, y=0), Booster(dx=9, firing=it)) for it in (0, 1))
    assert (names(drawn_by(DrawBoosters, idle)), heard_of(HumBoosters, idle).hums) == (["bell"], {})
    glow, torch, bell = drawn_by(DrawBoosters, firing).sprites
    assert (torch.picture.name, glow.x < bell.x < 60) == ("torch", True)
    assert list(heard_of(HumBoosters, firing).hums) == ["booster"]


@pytest.mark.parametrize(("attack", "colour"), [(10, GREEN), (30, RED)])
def test_a_stall_is_seen_and_heard(attack, colour):
    world = world_with(box(vx=100), Wings(slope=0.01, attack=attack))
    assert drawn_by(DrawAttack, world).sprites[-1].picture == section(colour)
    assert ("stall" in heard_of(HumWings, world, craft=1).hums) == (colour == RED)
