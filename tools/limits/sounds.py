"""Speech, sounds and tunes."""

import gzip

from tools.limits.case import CHECK_MOD, MB, Case, Files, each, filled

SAY = "say -o s.wav --mod m"
DIGITS = "[numbers]\n" + each(10, lambda n: f'{n} = "a"')
_CATALOGUE = (
    "-c from pathlib import Path; from hovercab.loading.sound.catalogue import Catalogue; "
    "found = Catalogue([Path('m')]); "
)
RENDER = _CATALOGUE + "from hovercab.sound.synthesis import render; render(found.sound('loud'))"
PERFORM = _CATALOGUE + (
    "from hovercab.sound.music import perform; from hovercab.sound.samples import frames_in; "
    "from hovercab.sound.reverb import PIECE; "
    "list(zip(range(frames_in(10) // PIECE), perform(found.tune('long'))))"
)


def _word(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "abcdefghij"))


def _spelling(letters: str, head: str = "") -> Files:
    return {"m/spelling/xx.toml": f'{head}{DIGITS}[letters]\n{letters}a = "aa"\n'}


def _dictionary(size: int) -> Files:
    words = gzip.compress(filled(size, "", lambda n: f"{_word(n)} K AE1 B").encode(), 1)
    return {**_spelling("", 'dictionary = "words.gz"\n'), "m/spelling/words.gz": words}


def _sounds(count: int) -> Files:
    """So many letters are read as three words, and the two gaps count too."""
    return {**_spelling(f'b = "{"aa " * 100}"\n'), "text": "b" * 14 + "a" * (count - 1402)}


def _sound(layers: int = 12, starts: int = 32, harmonics: int = 32, seconds: int = 6) -> Files:
    layer = (
        f"[[layers]]\nharmonics = {[1] * harmonics}\nat = {[n / 6 for n in range(starts)]}\n"
        "pitch = [20, 900, 40, 300]\nlowpass = [9000, 200]\nrelease = 2\nvibrato = [9, 1]\n"
    )
    return {"m/sounds/loud.toml": f"seconds = {seconds}\n{layer * layers}"}


def _tune(
    bars: int = 1, sections: int = 1, parts: int = 1, notes: str = "1", more: str = ""
) -> Files:
    chords = each(sections, lambda n: f's{n} = "{" | ".join("C" * bars)}"')
    players = each(parts, lambda n: f'[parts.p{n}]\ninstrument = "reed"\nnotes.else = "{notes}"')
    form = each(sections, lambda n: f"s{n}", " ")
    return {
        "m/tunes/long.toml": f'tempo = 240\nform = "{form}"\n[chords]\n{chords}{players}{more}',
        "m/instruments/reed.toml": '[[layers]]\nwave = "saw"\nrelease = 0.2\n' * 12,
    }


def _notes(count: int) -> Files:
    bar = " ".join(["1+3+5+8+10"] * 15 + ["1+3+5+8"])  # 79 notes
    more = " | ".join(["1 1" if n < count - 20_000 else "1" for n in range(250)])
    return _tune(250, notes=bar, more=f'[parts.more]\ninstrument = "reed"\nnotes.else = "{more}"')


CASES = (
    Case(
        "speech: characters",
        500,
        lambda n: {"text": ("Pad three, please! " * 30)[:n]},
        (f"{SAY} TEXT",),
    ),
    Case(
        "speech: sounds",
        1500,
        _sounds,
        (f"{SAY} --lang xx TEXT",),
    ),
    Case(
        "speech: a pattern",
        160,
        lambda n: {**_spelling(f'"{"a*" * 78}(a){"b" * (n - 159)}" = "iy"\n'), "text": "a" * 500},
        (f"{SAY} --lang xx TEXT",),
    ),
    Case("speech: a dictionary", 16_000_000, _dictionary, (f"{SAY} --lang xx bad",)),
    Case(
        "speech: bytes of words",
        MB,
        lambda n: {"m/spelling/en.toml": filled(n, "[words]\n", lambda k: f'{_word(k)} = "cab"')},
        (f"{SAY} bad",),
        "1 MB",
    ),
    Case(
        "speech: a number's name",
        60,
        lambda n: {"m/spelling/xx.toml": f'{DIGITS}10 = "{"a" * n}"\n[letters]\na = "aa"'},
        (CHECK_MOD,),
    ),
    Case("sound: layers", 12, lambda n: _sound(layers=n), (CHECK_MOD, RENDER)),
    Case("sound: starts", 32, lambda n: _sound(starts=n), (CHECK_MOD,)),
    Case("sound: harmonics", 32, lambda n: _sound(harmonics=n), (CHECK_MOD,)),
    Case("sound: seconds", 6, lambda n: _sound(seconds=n), (CHECK_MOD,)),
    Case("tune: bars", 256, lambda n: _tune(bars=n), (CHECK_MOD,)),
    Case("tune: sections", 32, lambda n: _tune(sections=n), (CHECK_MOD,)),
    Case("tune: parts", 12, lambda n: _tune(parts=n), (CHECK_MOD,)),
    Case("tune: notes at once", 5, lambda n: _tune(notes="+".join(["C4"] * n)), (CHECK_MOD,)),
    Case("tune: notes", 20_000, _notes, (CHECK_MOD, PERFORM)),
)
