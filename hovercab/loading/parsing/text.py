"""Files to text, however they were saved."""

from pathlib import Path
from unicodedata import normalize

from charset_normalizer import from_bytes

from hovercab.loading.diagnostics import Diagnostic, Diagnostics, UnreadableError

MOST_BYTES = 1024 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """An `é` is one character in it, though a Mac may have saved it as two."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        problem = Diagnostic(file=str(path), message=f"cannot be read: {error.strerror}")
        raise UnreadableError([problem]) from error
    return normalize("NFC", text_of(data, str(path), most_bytes))


def text_of(data: bytes, file: str, most_bytes: int = MOST_BYTES) -> str:
    mistakes = Diagnostics(file)
    if len(data) > most_bytes:
        raise mistakes.refusal(None, f"too large: the limit is {most_bytes // 2**20} MB a file")
    fits = from_bytes(data, cp_isolation=ENCODINGS, threshold=2, preemptive_behaviour=False)
    # Not `fits.best()`: in a short file, that takes the UTF-8 of `1→2` for Windows-1252.
    fit = min(fits, key=lambda fit: fit.encoding != "utf_8", default=None)
    if fit is None or "\0" in str(fit):
        raise mistakes.refusal(None, "not a text file: save it as plain text, in UTF-8")
    return str(fit)
