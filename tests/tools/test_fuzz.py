import pytest

from tools import fuzz


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_a_short_run_reaches_past_the_reader_and_finds_no_fault(reader):
    tried, accepted, faults = fuzz.fuzz(reader, 0, lambda tried: tried < 40)
    assert faults == {}
    assert 0 < accepted < tried


def test_a_foreign_error_is_a_fault(monkeypatch):
    monkeypatch.setitem(fuzz.READERS, "bad", fuzz.Reader(lambda: ["1"], lambda text, _: int(text)))
    assert [name.split()[0] for name in fuzz.fuzz("bad", 0, lambda n: n < 20)[2]] == ["ValueError"]
