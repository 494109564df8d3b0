import pytest

from tools import fuzz

GENERATING = "generator", "dailies"  # each good file has shifts made


@pytest.mark.parametrize("name", GENERATING)
def test_a_good_file_and_a_few_spoilt_ones_give_no_fault(name, tmp_path):
    reader = fuzz.READERS[name]
    reader.read(reader.samples()[0], tmp_path)
    assert fuzz.fuzz(name, 0, lambda tried: tried < 8)[2] == {}


@pytest.mark.parametrize("reader", [it for it in fuzz.READERS if it not in GENERATING])
def test_a_short_run_reaches_past_the_reader_and_finds_no_fault(reader):
    tried, accepted, faults = fuzz.fuzz(reader, 0, lambda tried: tried < 40)
    assert faults == {}
    assert 0 < accepted < tried


def test_a_foreign_error_is_a_fault(monkeypatch):
    monkeypatch.setitem(fuzz.READERS, "bad", fuzz.Reader(lambda: ["1"], lambda text, _: int(text)))
    assert [name.split()[0] for name in fuzz.fuzz("bad", 0, lambda n: n < 20)[2]] == ["ValueError"]
