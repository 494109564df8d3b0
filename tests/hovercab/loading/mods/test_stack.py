"""Every reader finds a mod's files in the same way."""

from pathlib import Path
from types import SimpleNamespace

from hovercab.loading.mods.stack import ModStack
from hovercab.loading.sound.catalogue import Catalogue
from hovercab.loading.speech.library import SpeechLibrary
from tests.helpers import LIBRARY, library_of, write_mod


def test_names_of_files_and_folders_may_be_in_any_letter_case(tmp_path):
    files = {"Voices/Low.TOML": "pitch = 50", "Sounds/Zap.Toml": "seconds = 2\n[[layers]]"}
    write_mod(tmp_path, files)
    assert SpeechLibrary(tmp_path).voice("low").pitch == 50
    assert Catalogue([tmp_path]).sound("zap").seconds == 2


def test_a_file_that_was_named_on_a_mac_is_found_by_its_name_as_typed(tmp_path):
    library = library_of(tmp_path, {"passengers/Rene\N{COMBINING ACUTE ACCENT}.toml": ""})
    assert library.passenger("rené").name == "rené"


def test_a_folder_that_has_gone_is_passed_over(tmp_path):
    assert Catalogue([tmp_path / "gone", *LIBRARY.folders]).sounds == LIBRARY.names("sounds")


def test_a_mods_life_adds_to_the_games(tmp_path):
    library = library_of(tmp_path, {"life.toml": '[[life]]\npicture = "Bird"'})
    *others, last = library.theme("day").life
    assert (tuple(others), last.picture) == (LIBRARY.theme("day").life, "bird")


def test_a_whole_spelling_takes_the_place_of_the_games(tmp_path):
    digits = "".join(f'{digit} = "a"\n' for digit in range(10))
    write_mod(tmp_path, {"spelling/de.toml": f'[letters]\na = "aa"\n[numbers]\n{digits}'})
    assert list(SpeechLibrary(tmp_path).spelling("de").letters) == ["a"]


def test_who_asks_for_names_while_they_are_being_listed_gets_them_all():
    meanwhile = []

    def files(kind):
        mod.files = lambda _: {"dot": Path("dot.toml")}
        meanwhile.extend(stack.names(kind))  # as another thread might
        return mod.files(kind)

    mod = SimpleNamespace(files=files)
    stack = ModStack([mod])
    assert meanwhile == [*stack.names("voices")] == ["dot"]
