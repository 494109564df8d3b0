import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.sound.catalogue import Catalogue

SOUND = """\
seconds = 1
loop = true
[[layers]]
wave = "saw"
[[layers]]
wave = "noise"
lowpass = 900
"""
TUNE = '''\
tempo = 120
form = "A B"
[chords]
A = "C | G7"
B = "F"
[parts.melody]
instrument = "flute"
notes.A = """
C5 - E5 .
D5 G4
"""
[parts.bass]
instrument = "bass"
low = "A1"
notes.else = "1 5"
'''
LAYER = "[[layers]]\n"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("content")

    def load(kind, text, encoding="utf-8"):
        (folder / f"{kind}s").mkdir(exist_ok=True)
        (folder / f"{kind}s" / "mine.toml").write_bytes(text.encode(encoding))
        catalogue = Catalogue([folder, BASE_GAME])
        return catalogue.sound("mine") if kind == "sound" else catalogue.tune("mine")

    return load


def only_mistake(load, kind, text):
    with pytest.raises(ContentError) as caught:
        load(kind, text)
    (mistake,) = caught.value.mistakes
    assert mistake.file.endswith("mine.toml")
    return mistake


@pytest.mark.parametrize(
    ("right", "wrong", "line", "fix"),
    [
        ("seconds", "second", 1, "did you mean `seconds`?"),
        ("= 1", "= 6.1", 1, "at most 6"),
        ("= 1", "= nan", 1, "finite"),
        ('"noise"', '"nose"', 6, "did you mean `noise`?"),
        ('"noise"', "noise", 6, 'write `"noise"`'),
        ("900", "19", 7, "at least 20"),
        ("900", "[900, 100]", 7, "give the layer `seconds`"),
        ("900", "900\nhighpass = 950", 8, "put `highpass` below `lowpass`"),
        ("900", "900\ntremolo = [3]", 8, "length 2"),
    ],
)
def test_a_mistake_in_a_sound_has_its_line_and_fix(load, right, wrong, line, fix):
    mistake = only_mistake(load, "sound", SOUND.replace(right, wrong))
    assert mistake.line == line
    assert fix in mistake.message


@pytest.mark.parametrize(
    ("right", "wrong", "line", "fix"),
    [
        ("120", "241", 1, "at most 240"),
        ('"A B"', '"A C"', 2, "`C` needs a line in `[chords]`"),
        ('"A B"', '""', 2, "must name sections"),
        ("G7", "Gmaj", 4, "did you mean `Gmaj7`?"),
        ("G7", "H7", 4, "write one like `C`"),
        ('"F"', "3", 5, "bars in quotes"),
        ('"flute"', '"floot"', 7, "did you mean `flute`?"),
        ("notes.A", "notes.a", 8, "did you mean `A`?"),
        ("D5 G4", "D5 | G4", 8, "3 bars do not fill the 2 of `A`"),
        ("C5 - E5 .", "C5 - E5", 9, "has 3 steps, which do not fit 4 beats"),
        ("G4", "G", 10, "a letter and an octave"),
        ("G4", "G9", 10, "`C1` to `C8`"),
        ('"""\nC5', '"""C', 8, "a letter and an octave"),
        ('"A1"', '"low"', 14, "a letter and an octave"),
        ("1 5", "1 4", 15, "use 1, 3, 5, 7, 8, 10, 12"),
        ("1 5", "1+3+5+7+8+10", 15, "5 at most"),
        ('notes.else = "1 5"', '[parts.bass.notes]\nA = "1"\nB = "4"', 17, "no note `4`"),
        ('instrument = "bass"\n', "", 12, "`instrument`"),
    ],
)
def test_a_mistake_in_a_tune_has_its_line_and_fix(load, right, wrong, line, fix):
    mistake = only_mistake(load, "tune", TUNE.replace(right, wrong))
    assert mistake.line == line
    assert fix in mistake.message


def test_a_mistake_in_an_instrument_is_blamed_on_its_own_file(tmp_path):
    (tmp_path / "instruments").mkdir()
    (tmp_path / "instruments" / "Flute.TOML").write_text(LAYER + "atack = 1")
    with pytest.raises(ContentError, match=r"Flute\.TOML:2: .*did you mean `attack`"):
        Catalogue([tmp_path, BASE_GAME]).tune("day")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_people_save_them_read_like_clean_ones(load, encoding):
    tune = TUNE.replace("flute", "Flute").replace("D5 G4", "|\td5\tg4 |").replace("\n", "\r\n")
    assert load("tune", tune, encoding) == load("tune", TUNE)
    assert load("sound", SOUND.replace("saw", "Saw"), encoding) == load("sound", SOUND)


def tune_with(sections=1, bars=1, parts=1, notes="C4"):
    text = f'tempo = 99\nform = "{"S0 " * bars}"\n[chords]\n'
    text += "".join(f'S{number} = "C"\n' for number in range(sections))
    part = f'instrument = "bass"\nnotes.else = "{notes}"\n'
    return text + "".join(f"[parts.p{number}]\n{part}" for number in range(parts))


@pytest.mark.parametrize(
    ("kind", "text_with", "most", "told"),
    [
        ("sound", lambda n: LAYER * n, 12, "the limit is 12"),
        ("sound", lambda n: f"{LAYER}at = {[0] * n}", 32, "at most 32"),
        ("sound", lambda n: f"{LAYER}harmonics = {[1] * n}", 32, "at most 32"),
        ("tune", lambda n: tune_with(sections=n), 32, "at most 32"),
        ("tune", lambda n: tune_with(bars=n), 256, "256 bars"),
        ("tune", lambda n: tune_with(parts=n), 12, "at most 12"),
        ("tune", lambda n: tune_with(bars=n, notes="1+3+5+7+8 " * 20), 200, "20,000 notes"),
    ],
)
def test_each_limit_is_just_where_the_manual_says(load, kind, text_with, most, told):
    load(kind, text_with(most))
    assert told in only_mistake(load, kind, text_with(most + 1)).message


SCRAPS = ["", "\n", "|", '"', '"""', "[]", "{}", "[1]", "0", "-", "*", "else", "\\n", "true", "x"]


@pytest.mark.parametrize(
    ("kind", "text"), [("sound", SOUND), ("tune", TUNE)], ids=["sound", "tune"]
)
@settings(max_examples=120)
@given(data=st.data())
def test_a_damaged_file_loads_or_is_refused_by_name(load, kind, text, data):
    words = text.replace("\n", " \n").split(" ")
    words[data.draw(st.integers(0, len(words) - 1))] = data.draw(st.sampled_from(SCRAPS))
    try:
        load(kind, " ".join(words))
    except ContentError as error:
        blamed = {mistake.file.endswith("mine.toml") for mistake in error.mistakes}
    else:
        blamed = {True}
    assert blamed == {True}
