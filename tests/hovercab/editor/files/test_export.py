import pytest

from hovercab.editor.files.export import stem_for


@pytest.mark.parametrize(("name", "stem"), [("../Größe: 2", "größe-2"), ("?!", "shift")])
def test_a_title_never_becomes_a_path(name, stem):
    assert stem_for(name) == stem
