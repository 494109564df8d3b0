import pytest

from components.flight import Gear, Thrusters
from components.mask import Poses
from components.shapes import Box, Polygon
from hovercab.loading.blueprints import load_blueprint
from hovercab.loading.mistakes import ContentError
from hovercab.loading.raster import pack, rasterize
from tests.helpers import LIBRARY

HULL = ((1, 11), (1, 5), (6, 4), (11, 0), (22, 0), (27, 5), (31, 6), (31, 12), (30, 13), (2, 13))


def test_the_cab_has_the_figures_and_the_mask_of_the_rules():
    jets, gear, poses = (LIBRARY.cab.get(kind) for kind in (Thrusters, Gear, Poses))
    hull = Polygon(corners=(*HULL, (1, 12)))
    legs = [Box(x=x, y=13, width=3, height=3) for x in (6, 23)]

    assert (jets.up, jets.side, jets.down, jets.burn) == (209, 104.5, 66, 3.2)
    assert (gear.left_foot, gear.right_foot) == (6, 26)
    assert poses.right == pack(rasterize([hull], 0, 0, 32, 16))
    assert poses.left_on_legs == pack(rasterize([hull, *legs], 0, 0, 32, 16)[:, ::-1])


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[Thruster]", ":1: unknown component `Thruster`: did you mean `Thrusters`?"),
        ("[Thrusters]\nup = 1\nsied = 2", ":3: unknown field `sied`: did you mean `side`?"),
        ("[Fuel]\ncapacity = 1\nlevel = 1", ":3: unknown field `level`"),
        ("[Fuel]\ncapacity = -1", ":2: `capacity` is wrong"),
        ("[Fuel]\ncapacity = nan", ":2: `capacity` must be a finite number"),
        ("\n[Fuel]", ":2: .*missing .*`capacity`"),
        ("[Fuel]\ncapacity =", ":2: this is not TOML"),
        ('[[shapes]]\nbox = [0, 0, 9, 9]\npaint = "stel"', ":1: .*did you mean `steel`?"),
        ('[[shapes]]\nbox = [0, 0, 999, 9]\npaint = "steel"', ":1: .*from 0 to 128"),
    ],
)
def test_a_mistake_names_its_line(text, says, tmp_path):
    (path := tmp_path / "racer.toml").write_text(text)
    with pytest.raises(ContentError, match=rf"racer\.toml{says}"):
        load_blueprint(path)
