"""Applies a language's rules to the letters of a word, or to the sounds of a text."""

import unicodedata
from collections.abc import Collection, Sequence

from hovercab.loading.speech.notation import HALF_STRESSED, PAUSES, STRESSED, Sound, Sounds
from hovercab.loading.speech.phonemes import SILENT, Phonemes
from hovercab.loading.speech.rules import EDGE, Rule, Rules, Step

Places = Sequence[Collection[str]]
"""For each letter or sound, all the names by which a rule may know it."""


def sound_out(word: str, rules: Rules) -> Sounds:
    """A letter that no rule knows loses its accent, or else is passed over."""
    known = (c if c in rules else unicodedata.normalize("NFD", c)[0] for c in word)
    letters = EDGE + "".join(known) + EDGE
    sounds: list[Sound] = []
    at = 1
    while at < len(letters) - 1:
        rule = _first_fit(rules.get(letters[at], []), letters, at)
        sounds += rule.sounds if rule else ()
        at += len(rule.target) if rule else 1
    return tuple(sounds)


def run_together(sounds: Sounds, rules: Rules, table: Phonemes) -> Sounds:
    """Sounds as they change in company, such as the t of "city". Stress stays where it was."""
    places = [{EDGE}, *(_names_of(sound, table) for sound in sounds), {EDGE}]
    changed: list[Sound] = []
    at = 0
    while at < len(sounds):
        sound = sounds[at]
        if rule := _first_fit(rules.get(sound.name, []), places, at + 1):
            changed += (_with_stress(new, sound.stress, table) for new in rule.sounds)
        else:
            changed.append(sound)
        at += len(rule.target) if rule else 1
    return tuple(changed)


def _with_stress(sound: Sound, stress: str, table: Phonemes) -> Sound:
    takes_it = not sound.stress and sound.name in table and table[sound.name].manner == "vowel"
    return Sound(name=sound.name, stress=stress) if takes_it else sound


def _names_of(sound: Sound, table: Phonemes) -> set[str]:
    if sound.name not in table:
        return {EDGE if sound.name in PAUSES else sound.name}
    phoneme = table[sound.name]
    names = {sound.name, str(sound), phoneme.manner}
    if phoneme.manner == "vowel":
        return names | {"stressed" if sound.stress in (STRESSED, HALF_STRESSED) else "weak"}
    return names | {"voiced" if phoneme.voice > SILENT else "voiceless"}


def _first_fit(rules: list[Rule], places: Places, at: int) -> Rule | None:
    for rule in rules:
        end = at + len(rule.target)
        if (
            end < len(places)
            and all(name in places[i] for i, name in enumerate(rule.target, start=at))
            and _fits(rule.after, places, end, 1)
            and _fits(rule.before, places, at - 1, -1)
        ):
            return rule
    return None


def _fits(steps: Sequence[Step], places: Places, start: int, direction: int) -> bool:
    """Follows all ways through a pattern at once, so that none can take long."""
    reached = {start}
    for step in steps:
        fresh = reached
        reached = set(reached if step.optional else ())
        while fresh:
            fresh = {
                at + direction
                for at in fresh
                if 0 <= at < len(places) and not step.accepts.isdisjoint(places[at])
            } - reached
            reached |= fresh
            if not step.repeats:
                break
        if not reached:
            return False
    return True
