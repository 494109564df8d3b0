import pytest

from tests.nights import easy_shift


@pytest.fixture
def easy(monkeypatch):
    monkeypatch.setattr("hovercab.night.run.generate", easy_shift)
