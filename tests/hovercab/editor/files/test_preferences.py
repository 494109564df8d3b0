import json
import shutil

from hovercab.editor.files.preferences import Preferences
from hovercab.store.json_store import JsonStore
from tests.helpers import ROOT

SAMPLE = ROOT / "tests" / "samples" / "editor" / "1" / "editor.json"


def test_the_first_version_opens_whole_and_is_written_as_it_was(home):
    file, troubles = home / "editor.json", []
    shutil.copy(SAMPLE, file)
    kept = JsonStore(file, Preferences(), troubles.append)
    recent = "shifts/café.txt", "old/pier.txt"
    assert kept.value == Preferences(folder="shifts", recent=recent, author="Zoë")
    kept.change(lambda same: same)
    assert (json.loads(file.read_bytes()), troubles) == (json.loads(SAMPLE.read_bytes()), [])
