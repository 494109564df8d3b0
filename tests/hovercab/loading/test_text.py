import pytest

from hovercab.loading.text import text_of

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
