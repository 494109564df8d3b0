import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.art import materials
from hovercab.art.ambience import pictures
from hovercab.art.scenery.backdrops import layers
from hovercab.art.scenery.decos.kinds import FITTINGS, STANDING
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.looks.life import PICTURES
from hovercab.loading.looks.themes import MOST_LAYERS, PAINTERS, PATTERNS, load_material, load_theme
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.shifts.vocabulary import DECO_KINDS
from tests.helpers import LIBRARY

THEME = """\
sky = ["#000000"]
ceiling = "steel"
[light]
colour = "#ffffff"
shade = "#111111"
haze = "#222222"
[water]
surface = "#333333"
deep = "#444444"
foam = "#555555"
[materials]
rock = ["#666666"]
[patterns]
brick = "mill"
[[layers]]
painter = "sun"
colour = "#777777"
[[layers]]
colour = "#888888"
painter = "hills"
size = 40
[[life]]
count = 3
picture = "bird"
on = "field"
"""


def theme_in(path):
    return load_theme(path, LIBRARY.materials, (), LIBRARY)


def mistakes_in(path, text, load=theme_in):
    path.write_text(text)
    with pytest.raises(ContentError) as caught:
        load(path)
    return list(map(str, caught.value.mistakes))


def test_every_name_that_loads_has_a_painter():
    assert set(PAINTERS) == set(layers.PAINTERS)
    assert set(PATTERNS) == set(materials.PATTERNS)
    assert set(PICTURES) == set(pictures.PAINTERS)
    assert set(DECO_KINDS) == {*STANDING, *FITTINGS}


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ('["#000000"]', "[]", 1, "`sky` is wrong"),
        ('"steel"', '"stell"', 2, "did you mean `steel`?"),
        ('"#111111"', '"dark"', 5, "`shade` is wrong"),
        ('haze = "#222222"', "", 3, "haze"),
        ("deep", "depe", 9, "did you mean `deep`?"),
        ("rock =", "rok =", 12, "did you mean `rock`?"),
        ('"#666666"', '"grey"', 12, "`rock` is wrong"),
        ('"mill"', '"mil"', 14, "did you mean `mill`?"),
        ('"#888888"', '"#88"', 19, "`colour` is wrong"),
        ('"hills"', '"hils"', 20, "did you mean `hills`?"),
        ("size = 40", "size = nan", 21, "finite"),
        ("size = 40", "size = 0", 21, "at least 4"),
        ("size = 40", "size = ", 21, "not TOML"),
        ("count = 3", "count = 100000", 23, "at most 300"),
        ('"bird"', '"brid"', 24, "did you mean `bird`?"),
        ('"field"', '"chimny"', 25, "did you mean `chimney`?"),
    ],
)
def test_a_mistake_in_a_theme_names_its_file_and_line(tmp_path, right, wrong, line, words):
    path = tmp_path / "mine.toml"
    [message] = mistakes_in(path, THEME.replace(right, wrong))
    assert message.startswith(f"{path}:{line}: ")
    assert words in message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('colours = ["#000000"]\npattern = "briks"', "did you mean `bricks`?"),
        ('pattern = "bricks"\ncolours = ["red"]', "`colours` is wrong"),
        ('pattern = "bricks"\ncolors = ["#000000"]', "did you mean `colours`?"),
    ],
)
def test_a_mistake_in_a_material_names_its_file_and_line(tmp_path, text, words):
    path = tmp_path / "mine.toml"
    [message] = mistakes_in(path, text, load_material)
    assert message.startswith(f"{path}:2: ")
    assert words in message


def test_too_many_layers_are_refused(tmp_path):
    layer = '[[layers]]\npainter = "sun"\ncolour = "#777777"\n'
    [message] = mistakes_in(tmp_path / "mine.toml", THEME + layer * MOST_LAYERS)
    assert f"the limit is {MOST_LAYERS}" in message


@settings(max_examples=60)
@given(st.data())
def test_a_spoilt_theme_loads_or_is_refused_by_name(tmp_path_factory, data):
    lines = (BASE_GAME / "themes" / "town.toml").read_text().splitlines()
    number = data.draw(st.integers(0, len(lines) - 1))
    value = data.draw(st.sampled_from(["1", "-inf", '""', "[]", "[[1]]", "{a = 1}", "true"]))
    lines[number] = f"{lines[number].partition('=')[0].strip('[]')} = {value}"
    path = tmp_path_factory.getbasetemp() / "spoilt.toml"
    path.write_text("\n".join(lines))
    try:
        theme_in(path)
    except ContentError as error:
        files = {mistake.file for mistake in error.mistakes}
    else:
        return
    assert files == {str(path)}
