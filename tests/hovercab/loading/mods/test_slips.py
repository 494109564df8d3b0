"""Slips that a modder makes, each told with its line and its fix."""

import pytest

from hovercab.cli.main import main
from hovercab.loading.badges import read_badges
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.code import TRUST
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.registry import ModRegistry
from tests.helpers import TWO_PADS, library_of, write_mod

WHO, THING, WORDS = "passengers/a.toml", "blueprints/a.toml", "languages/sv.toml"
FITTING, KIT = "fittings/a.toml", "generator/a.toml"
BADGE = '[[badge]]\nid = "a"\ncounts = "shifts"\n'
SYSTEM = "from hovercab.api import *\nclass A(System):\n  def {}: pass\ndef setup(mod):\n  mod.add_system(A, {})"  # noqa: E501
COMPONENT = (
    "from hovercab.api import *\nclass A(Component):\n  {}\ndef setup(mod):\n  mod.add_component(A)"
)


@pytest.mark.parametrize(
    ("file", "text", "line", "fix"),
    [
        (WHO, '[phrases.en]\npad = "Berth {pda}!"', 2, "`{pda}` in `pad`: write `{pad}`"),
        (WHO, '[phrases.en]\npad = "Berth {pad!"', 2, "`{pad` in `pad`: write `{pad}`"),
        (WHO, '[phrases.en]\nhey = "Berth {pad}!"', 2, "only the call `pad` has a blank"),
        (WHO, '[phrases.en]\nextends = "robot"', 2, "at the top of the file"),
        (WHO, "\n[[shapes]]\noval = [50, 40, 60, 60]", 2, "make it smaller"),
        (WHO, 'arms = "yellow"', 1, 'a colour such as "#ffcc00"'),
        (WHO, "[Rider]\ntip = $12", 2, "in cents, with no sign: write `1200`"),
        (WHO, "[Rider]\npatience = 30 s", 2, "no unit: write `30`"),
        (WHO, "[Rider]\ntip = 1,200", 2, "write `1200` or `1.200`"),
        (FITTING, "[Thrusters]\nup = -10%", 2, 'write `"-10%"`'),
        (FITTING, "[Thrusters]\nup = +30 %", 2, 'write `"+30%"`'),
        (FITTING, 'price = 18.00\nname = "A"', 1, "a whole number, with no point"),
        (FITTING, 'price = 1\n[name]\nen = "A"\nneeds = "winch"', 4, "above the heading"),
        ("badges.toml", BADGE + '[badge.name]\nid = "A"\nmetal = "gold"', 6, "above the heading"),
        (KIT, '[[trick]]\nname = "hay bales"\nlines = ""', 2, "one word of 1 to 40"),
        (KIT, '[[piece]]\nname = "Barn #1"\nplaces = ["a"]\nlines = ""', 2, "with no `#`"),
        (THING, '[[shapes]]\nbox = [0,0,9,9]\npart = "leg"', 3, "did you mean `legs`?"),
        (THING, "[[shapes]]\npaint = #ff88dd", 2, 'write `"#ff88dd"`'),
        (THING, '[Light]\ncolour = "GREEN"', 2, "did you mean `green`?"),
        (THING, "[shapes]\n[shapes]", 2, "write `[[shapes]]`"),
        (THING, "[[shapes]]\nbox = [0 0 9 9]", 2, "a comma is missing"),
        (THING, "```toml\n[Deadly]", 1, "remove it"),
        (THING, "[Body]\nwidth = 1\nwidth = 2\n\n", 3, "set twice"),
        (WORDS, '[shifts]\nharbor = "Hamn"', 2, "did you mean `harbour`?"),
        (WORDS, '[campaigns]\nmine = "Min"', 2, "did you mean `Mine`?"),
        ("mod.py", SYSTEM.format("proces(self, world)", '"wind"'), 5, "def process(self, world)"),
        ("mod.py", SYSTEM.format("process(self)", '"wind"'), 5, "def process(self, world)"),
        ("mod.py", SYSTEM.format("process(s, w)", '"wind", after="Sink"'), 5, "stage `collision`"),
        ("mod.py", COMPONENT.format("pull = 10.0"), 5, "write `pull: float = 10.0`"),
        ("mod.py", COMPONENT.format("topSpeed: int = 1"), 5, "in small letters"),
        ("mod.toml", 'format = 2\nname = "A"\nneeds = "B"', 1, "needs a newer Hover Cab"),
        ("effects.toml.txt", "", None, "rename it to `effects.toml`"),
        ("voices/low.toml.txt", "", None, "rename it to `low.toml`"),
        ("life.toml", '[[live]]\npicture = "bird"', 1, "did you mean `life`?"),
        ("Voices/Low.TOML", "pitch = 1", 1, "at least 40"),
        ("spelling/xx.toml", '[Letters]\n[Numbers]\n1 = "a"', 2, "give a word for 0, 2"),
        ("mod.py", COMPONENT.format("held: list = []"), 5, "use a tuple"),
    ],
)
def test_a_slip_is_told(tmp_path, file, text, line, fix):
    write_mod(tmp_path, {"shifts/harbour.txt": TWO_PADS, file: text})
    with pytest.raises(ContentError) as caught:
        load_mod(Mod(tmp_path), TRUST)
    (mistake,) = caught.value.mistakes
    assert (mistake.file, mistake.line) == (str(tmp_path / file), line)
    assert fix in mistake.message


@pytest.mark.parametrize(("written", "meant"), [("voice", "voices"), ("spellings", "spelling")])
def test_a_folder_that_is_nearly_named_right_is_told(tmp_path, written, meant):
    with pytest.raises(ContentError, match=f"{written}: rename it to `{meant}`"):
        load_mod(Mod(write_mod(tmp_path, {f"{written}/a.toml": ""})))


def test_no_break_spaces_are_spaces_but_within_quotes(tmp_path):
    library = library_of(tmp_path, {WORDS: '\xa0name\xa0=\xa0"A\xa0B"'})
    assert library.language("sv").name == "A\xa0B"


def test_a_call_that_a_language_lacks_is_the_passengers_own_in_english(tmp_path):
    library = library_of(tmp_path, {WORDS: 'spelling = "de"', WHO: '[phrases.en]\nhey = "Ahoy!"'})
    said = library.passenger("a").says("hey", None, library.language("sv"))
    assert (said.text, said.language) == ("Ahoy!", "en")


def test_a_mods_language_can_be_spoken(tmp_path):
    mod = write_mod(tmp_path, {WORDS: 'spelling = "de"'})
    for code in ("sv", "de"):
        assert main(["say", "Hej", "--lang", code, "--mod", str(mod), "-o", str(mod / code)]) == 0
    assert (mod / "sv").read_bytes() == (mod / "de").read_bytes()


def test_a_mods_path_stands_for_its_shifts(tmp_path):
    mod = write_mod(tmp_path, {"shifts/a.txt": TWO_PADS, "shifts/b.txt": TWO_PADS})
    assert [path.stem for path in ModRegistry().locate_all(str(mod))[1]] == ["a", "b"]
    assert ModRegistry().locate(str(mod))[1].stem == "a"


def test_a_language_may_have_capitals(tmp_path):
    text = BADGE + 'name.DE = "Gut"'
    [badge] = read_badges(library_of(tmp_path, {"badges.toml": text}))
    assert badge.name == {"de": "Gut"}


@pytest.mark.parametrize("file", ["mod.toml", "campaign.toml"])
def test_a_name_keeps_its_no_break_space_and_its_records_their_key(tmp_path, file):
    text = 'name = "Taxi\xa0!"\n' + 'shifts = ["a"]' * (file == "campaign.toml")
    campaign = load_mod(Mod(write_mod(tmp_path / "m", {"shifts/a.txt": TWO_PADS, file: text})))
    assert (campaign.name, campaign.key) == ("Taxi\xa0!", "m:Taxi?!")
