import pytest

from components.flight import Controls, Seat, Thrusters
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.fittings import fitted
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.reader import read_shift
from hovercab.replay.file import load_replay, packed
from hovercab.replay.playback import Playback
from hovercab.replay.recording import record
from hovercab.replay.staging import stage
from tests.helpers import TWO_PADS, write_mod
from tests.test_docs import blocks

HEAD = 'price = 100\nname = "Mine"\n'


def mod_with(folder, **fittings):
    return load_mod(Mod(write_mod(folder, {f"fittings/{k}.toml": v for k, v in fittings.items()})))


def shift_with(campaign, *names):
    library = campaign.library
    return fitted(read_shift(TWO_PADS, library), [library.fittings[it] for it in names], library)


def test_numbers_are_set_then_added_to_then_scaled_and_stay_in_bounds(tmp_path):
    mod = mod_with(
        tmp_path,
        a=f'{HEAD}[thrusters]\nUp = "+ 50 %"\n[Seat]\ncount = "+9"',
        b=f'{HEAD}[Thrusters]\nup = "−10,5"\n[Seat]\ncount = "+9"',
        c=f"{HEAD}[Thrusters]\nup = 310.5",
    )
    craft = shift_with(mod, "a", "b", "c").craft
    assert (craft.get(Thrusters).up, craft.get(Seat).count) == (450, 12)
    assert mod.library.fittings["a"].text("name", "de") == "Mine"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ('name = "A"', None, "price"),
        ('price = -1\nname = "A"', 1, "`price` is wrong"),
        (f'{HEAD}needs = "bumpr"', 3, "did you mean `bumper`"),
        (f'{HEAD}needs = "a"', None, "circle"),
        (f'{HEAD}gievs = "x"', 3, "did you mean `gives`"),
        (f"{HEAD}[Fendr]", 3, "did you mean `Fender`"),
        (f'{HEAD}[Fuel]\ncapacity = "-150%"', 4, "`capacity` is wrong"),
        (f'{HEAD}[Fuel]\ncapacity = "+1,000"', 4, "ambiguous"),
        (f'{HEAD}[Fuel]\ncapacity = "10%"', 4, '`"+10%"`'),
        (f"{HEAD}[Fuel]\ncapacity = +10", 4, '`"+10"`'),
        (f'{HEAD}[Gear]\nsoft = "+200%"', 3, "`soft` is more than `hard`"),
        (f"{HEAD}[Scenery]", None, "does not fit the craft"),
        (f'{HEAD}[Hook]\nload = "crat"', None, "did you mean `crate`"),
        (f'{HEAD}rules = "when Paid do hide wall"', 3, "unknown label"),
        (f"{HEAD}[[shapes]]\nbox = [0, 0, 50, 9]", 3, "from 0 to 32"),
    ],
)
def test_a_mistake_is_told_with_its_place(tmp_path, text, line, message):
    with pytest.raises(ContentError) as raised:
        mod_with(tmp_path, a=text)
    [mistake] = raised.value.mistakes
    assert (mistake.file.endswith("a.toml"), mistake.line) == (True, line)
    assert message in mistake.message


def test_a_replay_brings_its_fittings(tmp_path):
    mod = mod_with(tmp_path / "mod", a=f'{HEAD}[Thrusters]\nup = "+20%"')
    replay = record(mod, shift_with(mod, "a", "tow-hook"), [Controls(y=-100)] * 60)
    (path := tmp_path / "a.replay").write_bytes(packed(replay))
    _, shift = stage(load_replay(path), path, ModRegistry())
    assert shift.fittings == ("a", "tow-hook")
    assert Playback(replay, shift).difference() is None


def test_the_manuals_example_works(tmp_path):
    [text] = [it for it in blocks("mods", "toml") if it.startswith("# fittings/")]
    mod = mod_with(tmp_path, afterburner=text)
    assert shift_with(mod, "afterburner", "big-jet").craft.get(Thrusters).up == pytest.approx(
        209 * 1.7
    )
