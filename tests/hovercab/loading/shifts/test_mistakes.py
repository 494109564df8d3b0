"""One mistake gives one message, with its line and the likely fix."""

from contextlib import suppress
from pathlib import PurePath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.shifts.reader import KEYWORDS, read_shift
from hovercab.play.flight import Flight
from tests.helpers import LIBRARY, TWO_PADS, library_of, shift_of

PADS = TWO_PADS.rpartition("riders")[0]


def messages(text):
    with pytest.raises(ContentError) as error:
        shift_of(text)
    return str(error.value).splitlines()


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("blok brick 1 1 1 1", "unknown keyword `blok`: did you mean `block`?"),
        ("block brik 1 1 1 1", "unknown material `brik`: did you mean `brick`?"),
        ("theme nite", "did you mean `night`?"),
        ("sign mauve 1 1 9 9", "use one of red, orange"),
        ("mover vann 1 1 9 9 0 0 1", "did you mean `van`?"),
        ("deco tre 1 1", "did you mean `tree`?"),
        ("block brick 1 1 1", "too few values: write `block MATERIAL X Y W H`"),
        ("sea 1 2", "too many values"),
        ("cabs 2 fare war", "WAY is one of `together`, `war`"),
        ("cabs race", "as in `2`"),
        ("waiting three", "as in `3`"),
        ("wind 10 20", "write `wind STEADY [GUST SECONDS]`"),
        ("poly rock 1 1 2 2 3 3 4", "an X and a Y for each"),
        ("beam 1,2,3,4", "unless a space follows the comma"),
        ("sea = 300", "there is no `=` in a shift"),
        ("sign 10 10 50 20 HI", "too few values: write `sign COLOUR"),
        ("name", "write `name TEXT`"),
        *((f"sea {word}", "must be a number") for word in ("deep", "nan", "inf", "1_0", "0x10")),
        ("sea 1,000", "write `1000` or `1.000`"),
        ("sea 1e999", "the limit for numbers is ±100,000"),
        ("gravity 110", "gravity is a factor: 1 is normal"),
        ("air 0.6", "from 0 to 0.5"),
        ("wind -201", "between -200 and 200"),
        ("block brick 1 1 0 1", "must be positive"),
        ("lift 3 200 300 50 100 0", "must be positive"),
        ("lift 3 200 300 50 100 0.5", "too fast: it reaches 1,257 units a second"),
        ("mover van 0 0 9 9 300 400 1", "give it 1.6 seconds or more"),
        ("fuel 200 300 50 -1", "cannot be negative"),
        ("pad 10 200 300 50", "from 1 to 9"),
        ("pad 1 200 300 50", "pad 1 is given twice, on line 1 and on line 4"),
        ("pad 3 200 300 23", "at least 24 wide"),
        ("pad 3 620 300 24", "outside the field"),
        ("pad 3 200 401 24", "outside the field"),
        ("gate 100 147", "must be at least 48"),
        ("gate 600 660", "outside the field"),
        ("gate 360 280", "write `gate 280 360`"),
        ("start 5", "there is no pad 5"),
    ],
)
def test_a_mistake_in_one_line(line, says):
    [message] = messages(TWO_PADS + line)
    assert message.startswith("shift.txt:4: ")
    assert says in message


@pytest.mark.parametrize(
    ("rest", "place", "says"),
    [
        ("", "", "there are no riders"),
        ("riders 1>2", ":3", "add `2>up` at the end"),
        ("riders 1>up 1>2", ":3", "only the last may want `up`"),
        ("riders 1>1 1>up", ":3", "the same pad"),
        ("riders 1>4 4>up", ":3", "there is no pad 4"),
        ("riders 1 2", ":3", "has no arrows"),
        ("riders 1>2>up", ":3", "is no rider"),
        ("riders 1>2 2>upp", ":3", "or `up` after the arrow"),
        ("ridres 1>up", ":3", "did you mean `riders`?"),
        ("riders 3>up\npda 3 200 300 50", ":4", "did you mean `pad`?"),
        ("riders 3>up\npad 3 200 3OO 50", ":4", "must be a number"),
        ("riders 3>up\npad three 200 300 50", ":4", "no pad number"),
        ("riders 1>up\nair 0\nair 0", ":5", "on line 4 and on line 5"),
        ("riders 1>up\nblock ice 80 280 9 9", ":1", "inside the scenery of line 4"),
        ("riders 1>up\nsea 290", ":1", "under the sea of line 4"),
    ],
)
def test_a_mistake_between_lines(rest, place, says):
    [message] = messages(PADS + rest)
    assert message.startswith(f"shift.txt{place}: ")
    assert says in message


def test_all_mistakes_are_told_in_the_order_of_their_lines():
    told = messages(f"riders 9>1\ntheme x\n{TWO_PADS}block y 1 1 z 1")
    assert [message.split(":")[1] for message in told] == ["1", "2", "6", "6"]


@pytest.mark.parametrize(
    ("line", "most", "limit"),
    [
        ("block ice 0 390 1 1", 5000, "5,000 shapes"),
        ("poly ice" + " 0 390" * 100, 200, "20,000 corners"),
        ("deco tree 0 0", 5000, "5,000 decorations"),
        ("mover van 0 0 1 1 0 0 1", 200, "200 movers"),
        ("fuel 300 300 24", 200, "200 fuel pads"),
        ("riders 1>2", 198, "200 riders"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_limit_is_allowed_and_one_more_is_refused_by_name(line, most, limit):
    shift_of(f"{line}\n" * most + TWO_PADS)
    [message] = messages(f"{line}\n" * (most + 1) + TWO_PADS)
    assert f"the limit is {limit}" in message


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"#" * (2**20 + 1), "the limit is 1 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x02\x80\0\0\0\0", "not a text file"),
        (b"prose\n" * 2000, "gave up after 1,000 mistakes"),
    ],
    ids=["large", "picture", "prose"],
)
def test_a_file_that_is_no_shift(data, says, tmp_path):
    (path := tmp_path / "wrong.txt").write_bytes(data)
    with pytest.raises(ContentError, match=says):
        LIBRARY.load(path)


NUMBERS = st.sampled_from(
    [*map(str, (0, 1, 2, -1, 24, 36, 300, 400, 1e-320, 1e-6, 1e5, -1e5)), "0,5", "1,000", "٣"]
)
NAMES = st.sampled_from(["ice", "van", "red", "tree", "#", ">", "1>2", "1>up", ",", ";"])
WORDS = NUMBERS | NAMES | st.text(max_size=3)
LINES = st.builds(
    lambda keyword, first, rest: " ".join([keyword, *first, *rest]),
    st.sampled_from(KEYWORDS),
    st.lists(WORDS, max_size=1),
    st.lists(NUMBERS, max_size=8) | st.lists(WORDS, max_size=8),
)


@settings(max_examples=400)
@given(st.lists(LINES | st.text(), max_size=3), st.sampled_from(["", TWO_PADS]))
def test_any_text_either_flies_or_gets_the_readers_own_error(lines, rest):
    with suppress(ContentError):
        flight = Flight(shift_of("\n".join([*lines, rest])))
        flight.world.step(3)
        assert flight.steps == 3


@pytest.mark.parametrize(
    ("files", "lines"),
    [
        (["passengers/a.toml", "passengers/b.toml"], ""),
        (["themes/a.toml"], "theme a"),
        (["blueprints/a.toml"], "craft a\nwhen Landed do set craft Body.vx=1"),
        (["blueprints/a.toml"], "spawn a 9 9\nwhen ItsOwnEvent do pay 1"),
        (["blueprints/a.toml"], "when Landed do spawn a 9 9 Body.vx=1"),
    ],
)
def test_a_broken_file_that_it_needs_neither_hides_a_mistake_nor_adds_one(files, lines, tmp_path):
    library = library_of(tmp_path, dict.fromkeys(files, "broken"))
    with pytest.raises(ContentError) as error:
        read_shift(f"when Landed do remove nobody\n{lines}\n{TWO_PADS}", library)
    told = [(PurePath(it.file).name, it.line) for it in error.value.mistakes]
    assert sorted(told) == [*((PurePath(file).name, 1) for file in files), ("shift.txt", 1)]
