"""What a TOML parser or msgspec says, for someone who knows no Python."""

import re

from hovercab.loading.diagnostics import quoted

_PLAIN_WORDS = {
    r"`str` matching regex '\^#.*?'": 'a colour such as "#ffcc00"',
    r"`str` matching regex '\^\(#.*?\|(.*)\).*?'": r'a colour such as "#ffcc00", or one of \1',
    r"`str` matching regex '\^\[\^.*?,(\d+)\}.*?'": r"one line of 1 to \1 letters, with no `#`",
    r"`str` matching regex '.*?\]\{1,(\d+)\}.*?'": r"one word of 1 to \1 letters, digits or dashes",
    r"`str` matching regex '.*?'": "a plain name, with no folder in it",
    r"`int`( \| null)?, got `float`": "a whole number, with no point",
    r" - at `\$.*": "",
    r" \| null": "",
    "Expected": "it must be",
    ", got": ", not",
    "`float`": "a number",
    "`int`": "a whole number",
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    " >= ": " of at least ",
    " <= ": " of at most ",
    " > ": " above ",
    r"of length of (at \w+ \d+)": r"of length \1",
    r"(\d)\.0\b": r"\1",
    r"Object missing required field (`\w+`)": r"\1 is missing: add it",
}


def in_plain_words(message: str) -> str:
    """One of msgspec's messages."""
    for jargon, plain in _PLAIN_WORDS.items():
        message = re.sub(jargon, plain, message)
    return message


def likely_fix(line: str, complaint: str) -> str:
    """For a line of which the parser has made this complaint."""
    if re.search("[“”„‘’«»]", re.sub(r'"[^"]*"', "", line)):
        return 'these are curly quotes: write straight ones, as in `name = "Text"`'
    if large := re.search(r"=\s*(-?[1-9]\d{0,2}),(\d{3})\b", line):
        whole, decimal = f"`{large[1]}{large[2]}`", f"`{large[1]}.{large[2]}`"
        return f"a comma can mark thousands or decimals: write {whole} or {decimal}"
    if change := re.search(r"=\s*([+-][\d.,]+) ?%", line):
        return "a change in per cent needs quotes: write " + quoted(f'"{change[1]}%"')
    if comma := re.search(r"=\s*(-?\d+),(\d+)", line):
        return f"a decimal comma: write {quoted(f'{comma[1]}.{comma[2]}')}"
    if word := re.search(r"=\s*(#[0-9a-fA-F]{6,8}|[^\W\d][\w -]*?)\s*(#|$)", line):
        if word[1].lower() in ("true", "false"):
            return f"write {quoted(word[1].lower())}, in small letters"
        return "text needs quotes: write " + quoted(f'"{word[1]}"')
    if money := re.search(r"=\s*[$€£](\d{1,6}(\.\d\d?)?)\s*(#|$)", line):
        return f"money is in cents, with no sign: write `{float(money[1]) * 100:.0f}`"
    if unit := re.search(r"=\s*(-?[\d.]+) ?[^\s\d#=.]+\s*(#|$)", line):
        return f"a number stands alone, with no unit: write {quoted(unit[1])}"
    if line.lstrip().startswith("```"):
        return "this line came with the text from a web page: remove it"
    if re.search(r'["\d]\s+["\d-]', line) and complaint.startswith("Unclosed array"):
        return "a comma is missing between two values of this list"
    if table := re.match(r"Cannot declare \('(\w+)',\) twice", complaint):
        fix = "write `[[shapes]]` for each" if table[1] == "shapes" else "join the two"
        return f"there is a table {quoted(table[1])} already: {fix}"
    if complaint.startswith("Cannot overwrite a value"):
        return "this is set twice: remove one"
    return f"this is not TOML: {complaint}"
