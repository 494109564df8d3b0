import pytest

from hovercab.loading.parsing.text import read_text, text_of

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
