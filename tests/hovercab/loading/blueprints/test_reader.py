import pytest

from components.flight import Body, Drag, Gear, Thrusters
from components.mask import Poses
from components.shapes import Box, Polygon
from hovercab.loading.diagnostics import ContentError
from systems.shared.raster import pack, rasterize
from tests.helpers import CAB, library_of

HULL = ((1, 11), (1, 5), (6, 4), (11, 0), (22, 0), (27, 5), (31, 6), (31, 12), (30, 13), (2, 13))


def test_the_cab_has_the_figures_and_the_mask_of_the_rules():
    jets, gear, poses = (CAB.get(kind) for kind in (Thrusters, Gear, Poses))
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
        ('[Voiced]\nvoice = "robt"', ":2: unknown voice `robt`: did you mean `robot`?"),
        ("[Fuel]\ncapacity = -1", ":2: `capacity` is wrong"),
        ("[Fuel]\ncapacity = nan", ":2: `capacity` must be a finite number"),
        ("\n[Fuel]", ":2: `capacity` is missing"),
        ('[Fuel]\ncapacity = "much"', ":2: .*it must be a number, not text"),
        ("[Fuel]\ncapacity = 1,5", ":2: a decimal comma: write `1.5`"),
        ("extends = “cab”", ":1: these are curly quotes"),
        ("extends = cab", ':1: text needs quotes: write `"cab"`'),
        ('\nextends = "cap"', ":2: unknown blueprint `cap`: did you mean `cab`"),
        ('extends = "racer"', ":1: `extends` goes round in a circle"),
        ('extends = "cab"\nwithout = ["Fuel"]', ":2: Thrusters needs Fuel, which is missing"),
        ('extends = "cab"\nwithout = ["Pump"]', ":2: `Pump` is not among"),
        ("\n[Pump]", ":2: Pump needs Deck"),
        ("dx = 5", r":1: `dx` is a field of a component: put it under a line .*`\[Swing\]`"),
        ("[Swing]\ndx = 900\nseconds = 1", ":1: the Swing is too fast"),
        ("[Gear]\nsoft = 90\nhard = 20", ":1: `soft` is more than `hard`"),
        ("[Ferry]\nDeadly = true", r":2: `Deadly` is a component: write `\[Deadly\]`"),
        ("[Xyzzy]", ":1: unknown component `Xyzzy`: .*`mod.add_component`"),
        ("[Deck]\n[Phase]", ":2: Phase cannot be together with Deck"),
        ("[Door]\n[Body]\nwidth = 641", ":2: its Body is too large"),
        ('extends = "cab"\n[Tilt]\n[Body]\nwidth = 129', ":2: it is too large to lean"),
        ("shapes = [{box = [0, 30, 60, 5]}, {box = [0, 0, 4, 30]}]\n[Deck]", ":2: a Deck is"),
        ("x = " + "[" * 5000, ": a value is nested too deeply"),
        ("[Fuel]\ncapacity =", ":2: this is not TOML"),
        ('[[shapes]]\nbox = [0, 0, 9, 9]\npaint = "stel"', ":3: .*did you mean `steel`?"),
        ('[[shapes]]\nbox = [0, 0, 999, 9]\npaint = "steel"', ":1: .*from 0 to 400"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_names_its_line(text, says, tmp_path):
    library = library_of(tmp_path, {"blueprints/racer.toml": text})
    with pytest.raises(ContentError, match=rf"racer\.toml{says}"):
        library.blueprint("racer")


def test_a_child_changes_single_fields_in_any_letter_case_and_drops_what_it_is_without(tmp_path):
    text = 'Extends = "Cab"\nwithout = ["drag"]\n[thrusters]\nUP = 260'
    cab = library_of(tmp_path, {"Blueprints/Cab.TOML": text}).blueprint("cab")

    assert (cab.get(Thrusters).up, cab.get(Thrusters).side) == (260, 104.5)
    assert cab.find(Drag) is None
    assert cab.get(Poses) == CAB.get(Poses)


def test_new_shapes_give_a_new_size_and_new_feet(tmp_path):
    shapes = [[0, 0, 50, 9.5], [10, 9, 2, 11], [33, 9, 2, 11]]
    text = 'extends = "cab"\n' + "".join(f"[[shapes]]\nbox = {box}\n" for box in shapes)
    bus = library_of(tmp_path, {"blueprints/bus.toml": text}).blueprint("bus")

    assert (bus.get(Body).width, bus.get(Body).height) == (50, 20)
    assert (bus.get(Gear).left_foot, bus.get(Gear).right_foot) == (10, 35)
