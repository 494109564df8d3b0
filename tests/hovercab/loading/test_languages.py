import pytest
from hypothesis import given
from hypothesis import strategies as st

from hovercab.loading.languages import CALLS, fill_in, load_language, system_language
from hovercab.loading.mistakes import ContentError
from tests.helpers import LIBRARY

ENGLISH = LIBRARY.language()


def german(tmp_path, text):
    path = tmp_path / "de.toml"
    path.write_text(f'name = "Deutsch"\n{text}', encoding="utf-8")
    return load_language(path, LIBRARY.fault_of_phrase, ENGLISH)


def test_english_has_every_call_and_shift_name():
    assert set(ENGLISH.calls) == set(CALLS)
    assert ENGLISH.shifts == {path.stem: LIBRARY.load(path).name for path in LIBRARY.shift_paths}


def test_a_missing_text_or_language_falls_back_to_english(tmp_path):
    language = german(tmp_path, '[interface]\nmoney = "{whole},{cents} €"')
    assert (language.money(1204.6), language.text("paused")) == ("12,05 €", "Paused")
    assert LIBRARY.language("../xx") == ENGLISH


def test_a_call_is_spoken_in_the_language_that_it_is_written_in(tmp_path):
    language = german(tmp_path, '[calls]\npad = "Platz {pad}, bitte!"')
    robot = next(passenger for passenger in LIBRARY.passengers if passenger.name == "robot")
    said = [robot.says(call, 3, language) for call in ("pad", "hey")]
    assert [(s.text, s.language) for s in said] == [("Platz 3, bitte!", "de"), ("Hey, taxi!", "en")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '[interface]\npuased = "Pause"',
            "de.toml:3: unknown text `puased`: did you mean `paused`",
        ),
        ('[calls]\npad = "Platz {platz}"', "de.toml:3: `pad` has a `{blank}` that nothing fills"),
        ('[calls]\nup = "[h ao1 xx]"', "de.toml:3: unknown phoneme `h`"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, text, message):
    with pytest.raises(ContentError, match=message):
        german(tmp_path, text)


@pytest.mark.parametrize(("lang", "code"), [("de_AT.UTF-8", "de"), ("C", "en"), ("nonsense", "en")])
def test_the_systems_language(monkeypatch, lang, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", lang)
    assert system_language() == code


@given(st.text(), st.sampled_from(["{a}", "{0}", "%s", "\\1", "{a.__class__}"]))
def test_what_is_filled_in_stays_text(start, end):
    assert fill_in("<{a}> {b}", a=start + end) == f"<{start}{end}> {{b}}"
