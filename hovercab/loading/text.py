"""Files to text, however they were saved."""

from contextlib import suppress
from pathlib import Path

from hovercab.loading.mistakes import Mistake, Mistakes, UnreadableError

MOST_BYTES = 1024 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        problem = Mistake(file=str(path), message=f"cannot be read: {error.strerror}")
        raise UnreadableError([problem]) from error
    return text_of(data, str(path), most_bytes)


def text_of(data: bytes, file: str, most_bytes: int = MOST_BYTES) -> str:
    mistakes = Mistakes(file)
    if len(data) > most_bytes:
        raise mistakes.refusal(None, f"too large: the limit is {most_bytes // 2**20} MB a file")
    text = _decoded(data)
    if text is None or "\0" in text:
        raise mistakes.refusal(None, "not a text file: save it as plain text, in UTF-8")
    return text


def _decoded(data: bytes) -> str | None:
    if b"\0" not in data:  # else it may be UTF-16
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes  # slow, and the game's own files never need it

    guess = from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()
    return None if guess is None else str(guess)
