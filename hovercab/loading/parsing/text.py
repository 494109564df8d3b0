"""Files to text, however they were saved."""

from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from hovercab.loading.diagnostics import Diagnostic, UnreadableError, quoted, refusal

MOST_BYTES = 1024 * 1024
# No second legacy encoding: with Windows-1251 as well, `Velocità di gioco` is taken for Russian.
LEGACY = "cp1252"
ENCODINGS = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", LEGACY


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """An `é` is one character in it, though a Mac may have saved it as two."""
    return normalize("NFC", text_of(bytes_of(path, most_bytes), str(path), most_bytes))


def text_of(data: bytes, file: str, most_bytes: int = MOST_BYTES) -> str:
    if len(data) > most_bytes:
        raise refusal(file, f"too large: the limit is {most_bytes // 2**20} MB a file")
    with suppress(UnicodeDecodeError):
        if (encoding := _encoding_of(data)) and "\0" not in (text := data.decode(encoding)):
            return text
    raise refusal(file, "not a text file: save it as plain text, in UTF-8")


def encoding_warnings(path: Path) -> list[Diagnostic]:
    """Only its author can tell Windows-1252 from the other old encodings, so show them a word."""
    if _encoding_of(data := bytes_of(path)) != LEGACY:
        return []
    words = [
        (line.lstrip().startswith("#"), number, word)
        for number, line in enumerate(data.decode(LEGACY, "replace").splitlines(), start=1)
        for word in line.split()
        if not word.isascii()
    ]
    return [
        Diagnostic(
            file=str(path),
            line=number,
            message=f"this is not UTF-8, and was read as Windows-1252: if {quoted(word)} is not "
            "what you wrote, save the file in UTF-8",
            code="legacy_encoding",
            warning=True,
        )
        for _, number, word in sorted(words)[:1]  # the first, outside a comment if there is one
    ]


def _encoding_of(data: bytes) -> str | None:
    # Nearly every file. Even for ASCII, chardet loads all of its models to name the language, and
    # has no argument against that: 35 MB for good, and 0.2 s before the title.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8-sig"
    from chardet import detect

    size = len(data) + 1
    return detect(data, include_encodings=ENCODINGS, max_bytes=size, compat_names=False)["encoding"]


def bytes_of(path: Path, most_bytes: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        problem = Diagnostic(file=str(path), message=f"cannot be read: {error.strerror}")
        raise UnreadableError([problem]) from error
