import gzip

from hovercab.loading.speech.dictionary import PAGE, Dictionary
from hovercab.loading.speech.library import SpeechLibrary


def test_every_word_is_found_on_whichever_page_and_no_other(tmp_path):
    words = [f"w{number}" for number in range(2 * PAGE + 1)]
    path = tmp_path / "words.gz"
    path.write_bytes(gzip.compress("".join(f"{word} K AE1 B\n" for word in words).encode()))
    dictionary = Dictionary(path, SpeechLibrary().phonemes)
    assert all(map(dictionary.get, words))
    assert not any(map(dictionary.get, ("a", "w", "w1x", "z")))


def test_it_is_unpacked_again_only_when_it_has_been_saved(tmp_path, monkeypatch):
    path, table = tmp_path / "words.gz", SpeechLibrary().phonemes
    for word in ("cab", "taxicab"):
        path.write_bytes(gzip.compress(f"{word} K AE1 B".encode()))
        assert Dictionary(path, table).get(word)
    monkeypatch.delattr(gzip, "open")
    assert Dictionary(path, table).get("taxicab")
