import os
import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.languages import CALLS, fill_in, load_language, system_language
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.mods.registry import ModRegistry
from hovercab.speech.speaker import Speaker
from tests.helpers import CAMPAIGN, LIBRARY

ENGLISH = LIBRARY.language()


def german(tmp_path, text):
    path = tmp_path / "de.toml"
    path.write_text(f'name = "Deutsch"\n{text}', encoding="utf-8")
    return load_language(path, LIBRARY.fault_of_phrase, ["de", "en"], ENGLISH)


def test_english_has_every_call_and_shift_name():
    assert set(ENGLISH.calls) == set(CALLS)
    assert ENGLISH.shifts == {path.stem: LIBRARY.load(path).name for path in CAMPAIGN.shifts}


def test_in_french_dot_says_tu_to_one_driver():
    for campaign in ModRegistry().campaigns():
        briefings = " ".join(campaign.library.language("fr").briefings.values())
        is_to_several = campaign.name == "Full Rank"
        wrong = "tu|toi|ton|ta|tes" if is_to_several else r"vous|votre|vos|(?!chez|assez)\w+ez"
        assert re.findall(rf"(?i)\b(?:{wrong})\b", briefings) == []


def blanks_by_text(code):
    tables = tomllib.loads((BASE_GAME / "languages" / f"{code}.toml").read_text("utf-8"))
    del tables["name"]
    return {
        (table, key): set(re.findall(r"\{\w+\}", text))
        for table, texts in tables.items()
        for key, text in texts.items()
    }


@pytest.mark.parametrize("code", ["de", "es", "fr", "it"])
def test_each_language_has_every_text_with_its_blanks(code):
    assert blanks_by_text(code) == blanks_by_text("en")


@pytest.mark.parametrize("code", LIBRARY.names("languages"))
def test_every_passenger_has_phrases_of_their_own_and_can_say_every_call(code):
    language, speaker = LIBRARY.language(code), Speaker()
    calls = [(call, 1) for call in CALLS] + [("pad", pad) for pad in range(2, 10)]
    for passenger in LIBRARY.passengers:
        assert passenger.phrases[code]
        for said in (passenger.says(call, pad, language) for call, pad in calls):
            samples = speaker.say(said.text, said.voice, said.language)
            assert said.language == code
            assert len(samples) > 3000
            assert 0.1 < abs(samples).max() < 1


def test_a_missing_text_or_language_falls_back_to_english(tmp_path):
    language = german(tmp_path, '[interface]\nmoney = "{whole},{cents} €"')
    assert (language.money(1204.6), language.text("paused")) == ("12,05 €", "Paused")
    assert LIBRARY.language("../xx") == ENGLISH


def test_a_call_is_spoken_in_the_language_that_it_is_written_in(tmp_path):
    language = german(tmp_path, '[calls]\npad = "Platz {pad}, bitte!"')
    said = [LIBRARY.passengers[0].says(call, 3, language) for call in ("pad", "up")]
    assert [(s.text, s.language) for s in said] == [
        ("Platz 3, bitte!", "de"),
        ("Up, please!", "en"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '[interface]\npuased = "Pause"',
            "de.toml:3: unknown text `puased`: did you mean `paused`",
        ),
        ('[calls]\npad = "Platz {platz}"', "de.toml:3: nothing fills `{platz}` in `pad`: write"),
        ('[calls]\nup = "[h ao1 xx]"', "de.toml:3: unknown phoneme `h`"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, text, message):
    with pytest.raises(ContentError, match=message):
        german(tmp_path, text)


@pytest.mark.skipif(os.name != "posix", reason="Windows does not keep its language in LANG")
@pytest.mark.parametrize(("lang", "code"), [("de_AT.UTF-8", "de"), ("C", "en"), ("nonsense", "en")])
def test_the_systems_language(monkeypatch, lang, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", lang)
    assert system_language() == code


@given(st.text(), st.sampled_from(["{a}", "{0}", "%s", "\\1", "{a.__class__}"]))
def test_what_is_filled_in_stays_text(start, end):
    assert fill_in("<{a}> {b}", a=start + end) == f"<{start}{end}> {{b}}"
