import sys

import pytest

from hovercab.loading.parsing.text import encoding_warnings, read_text, text_of

TWO_PADS = "pad 1 40 300 100\npad 2 490 180 100\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        *(f"{TWO_PADS}riders 1→2 2→up\n", f"name Ж\n{TWO_PADS}", 'name = "ÅÄÖ"\n', "60 U # ½"),
        *("name Привет\nriders 1>2", "# coding: cp1252\nname Café", ""),
    ],
)
def test_a_file_too_short_to_guess_from_is_read_as_it_was_saved(text, encoding):
    assert text_of(text.encode(encoding), "short.txt") == text


def test_an_accent_that_was_saved_apart_is_joined_to_its_letter(tmp_path):
    (tmp_path / "mac.txt").write_text("Cafe\N{COMBINING ACUTE ACCENT}", encoding="utf-8")
    assert read_text(tmp_path / "mac.txt") == "Café"


@pytest.mark.parametrize("form", ['name = "{}"\r\n', "name {}", "# {}\n" + TWO_PADS])
@pytest.mark.parametrize("word", ["Åre", "Café", "Velocità di gioco", "¡TREN!", "½", "Škoda"])
def test_a_short_file_in_windows_1252_is_read_as_that(form, word):
    assert text_of(form.format(word).encode("cp1252"), "short.txt") == form.format(word)


@pytest.mark.parametrize(
    ("word", "encoding"), [("Москва", "cp1251"), ("Łódź", "iso8859-2"), ("東京", "shift_jis")]
)
def test_another_old_encoding_never_passes_without_a_word(word, encoding, tmp_path):
    (path := tmp_path / "a.txt").write_text(f"# {word}\n{TWO_PADS}name {word}", encoding=encoding)
    [warning] = encoding_warnings(path)
    assert (warning.line, warning.code) == (4, "legacy_encoding")
    for text in (TWO_PADS, word):
        path.write_text(text, encoding="utf-8")
        assert not encoding_warnings(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_is_read_without_the_guessers_models(encoding, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert text_of("name Café".encode(encoding), "a.txt") == "name Café"
