import gc
import stat
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.archive import MOST_BYTES, open_mod
from hovercab.loading.mods.reader import load_mod
from tests.helpers import TWO_PADS, write_mod

FILES = {"mod.toml": 'name = "Mine"', "shifts/one.txt": TWO_PADS}


def zipped(folder, files):
    with ZipFile(folder / "mine.zip", "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return folder / "mine.zip"


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {f"top/{name}": data for name, data in FILES.items()} | {"top/": "", "read me.txt": ""},
        {f"top\\{name}".replace("/", "\\"): data for name, data in FILES.items()},
        FILES | {"__MACOSX/._mod.toml": "\0", "shifts/._one.txt": "\0", ".DS_Store": "\0"},
    ],
    ids=["flat", "top folder", "Windows", "Mac"],
)
def test_a_zip_loads_however_it_was_made(files, tmp_path):
    campaign = load_mod(open_mod(zipped(tmp_path, files)))
    assert (campaign.name, [path.name for path in campaign.shifts]) == ("Mine", ["one.txt"])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("café", None),
        ("cafe\u0301", None),
        ("café", "utf-8"),
        ("cafe\u0301", "utf-8"),
        ("café", "cp437"),
    ],
)
def test_an_accented_name_is_found_with_or_without_the_flag_for_utf_8(name, encoding, tmp_path):
    written = name.encode(encoding) if encoding else b""
    stand_in = "X" * len(written) or name  # zipfile sets the flag for all but ASCII
    files = {f"shifts/{stand_in}.txt": TWO_PADS, "campaign.toml": 'name = "C"\nshifts = ["café"]'}
    path = zipped(tmp_path, FILES | files)
    if written:
        path.write_bytes(path.read_bytes().replace(f"/{stand_in}.".encode(), b"/%s." % written))
    assert [shift.name for shift in load_mod(open_mod(path)).shifts] == ["café.txt"]


def link(name):
    member = ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("more", "says"),
    [
        ({"../escaped.txt": ""}, "leads out of the mod"),
        ({"shifts\\..\\..\\escaped.txt": ""}, "leads out of the mod"),
        ({"/escaped.txt": ""}, "leads out of the mod"),
        ({"shifts/C:escaped.txt": ""}, "leads out of the mod"),
        ({link("shifts/two.txt"): "../../escaped.txt"}, "is a link"),
        ({"zeros": MOST_BYTES}, "the limit is 64 MB"),
        ({str(n): "" for n in range(10_000)}, "the limit is 5,000"),
        ({"other/mod.toml": ""}, "pack each mod by itself"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_zip_past_the_limits_is_refused_before_it_is_unpacked(more, says, tmp_path, monkeypatch):
    path = zipped(
        tmp_path, FILES | {n: bytes(d) if d == MOST_BYTES else d for n, d in more.items()}
    )
    monkeypatch.delattr(ZipFile, "open")
    with pytest.raises(ContentError, match=rf"mine\.zip: .*{says}"):
        open_mod(path)


def test_a_mistake_is_told_by_its_place_in_the_zip(tmp_path):
    path = zipped(tmp_path, FILES | {"shifts/one.txt": TWO_PADS + "theme x"})
    with pytest.raises(ContentError) as error:
        load_mod(open_mod(path))
    assert str(error.value).startswith(f"{path / 'shifts' / 'one.txt'}:4: ")


def test_what_was_unpacked_goes_with_the_mod(tmp_path):
    folder = open_mod(zipped(tmp_path, FILES)).folder
    gc.collect()
    assert not folder.exists()


def test_a_link_out_of_a_folder_is_refused(tmp_path):
    (tmp_path / "outside.txt").write_text(TWO_PADS)
    folder = write_mod(tmp_path / "mine", FILES)
    (folder / "shifts" / "two.txt").symlink_to(tmp_path / "outside.txt")
    with pytest.raises(ContentError, match=r"two\.txt: this link leads out of the mod"):
        load_mod(open_mod(folder))


@settings(max_examples=200)
@given(st.data())
def test_a_spoilt_zip_opens_or_gets_our_own_error(tmp_path_factory, data):
    path = zipped(tmp_path_factory.getbasetemp(), FILES)
    spoilt = bytearray(path.read_bytes())
    for _ in range(3):
        spoilt[data.draw(st.integers(0, len(spoilt) - 1))] = data.draw(st.integers(0, 255))
    path.write_bytes(spoilt)
    with suppress(ContentError):
        assert open_mod(path).folder.is_dir()
