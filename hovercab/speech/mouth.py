"""How the mouth moves: each phone has targets, and glides from and to an edge with its neighbours.

The firmer of two neighbours sets their edge, after Holmes, Mattingly and Shearme (1964).
"""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from hovercab.loading.speech.notation import HALF_STRESSED, STRESSED
from hovercab.loading.speech.phonemes import SILENT, Manner
from hovercab.speech.signals import Floats, amplitude
from hovercab.speech.timing import PAUSE, Phone

# The columns of a pose.
FORMANTS, WIDTHS, COLOUR = slice(0, 3), slice(3, 6), slice(6, 12)
NASAL, VOICE, MUFFLE, BREATH = 12, 13, 14, 15
SHAPE, LEVELS = slice(0, 13), slice(13, 16)

FIRMNESS = get_args(Manner)
DIPHTHONG = (0.22, 0.9)  # the part of a vowel in which it moves from its formants to its ends
EDGE_LEVEL = 0.19  # between the lower and the higher of two neighbours' levels
EDGE_WIDTH = 0.25  # the firmer one's share in the widths at an edge
EDGE_NASAL = 0.37
WEAK_VOWEL_DB = -2.5
SHORTEST_FADE_MS = 12.5
LONGEST_RISE_MS = 25  # a voice dies away slowly, but starts at once
ASPIRATION, ASPIRATED_WIDTHS = 0.23, (250, 60, 60)  # an open glottis damps the resonances
VOICE_ONSET_MS = 11


class Mouth:
    """The pose of the mouth and throat at any time in an utterance."""

    def __init__(self, phones: Sequence[Phone]) -> None:
        self.lengths = np.array([phone.ms for phone in phones])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self._aspirated = np.array([phone.aspirated_ms for phone in phones])
        self._first, self._last = _targets(phones)
        edges, outward, inward = _edges(phones, self._last[:-1], self._first[1:])
        self.openings = np.vstack([self._first[:1], edges])
        self.closings = np.vstack([edges, self._last[-1:]])
        self.closings[:-1][self._aspirated[1:] > 0, VOICE] = 0  # the voice waits for the breath
        self._opening_ms = np.minimum(np.vstack([inward[:1], inward]), self.lengths[:, None])
        self._closing_ms = np.minimum(np.vstack([outward, outward[-1:]]), self.lengths[:, None])

    def poses(self, ms: Floats) -> Floats:
        """A row for each time."""
        at = np.searchsorted(self.starts, ms, side="right") - 1
        since, length = (ms - self.starts[at])[:, None], self.lengths[at, None]
        first, last = self._first[at], self._last[at]
        moved = np.clip((since / length - DIPHTHONG[0]) / (DIPHTHONG[1] - DIPHTHONG[0]), 0, 1)
        poses: Floats = first + (last - first) * moved**2 * (3 - 2 * moved)
        poses += (self.openings[at] - first) * _dying(since / self._opening_ms[at])
        poses += (self.closings[at] - last) * _dying((length - since) / self._closing_ms[at])

        wait = self._aspirated[at]
        unvoiced = np.clip((wait - since[:, 0]) / VOICE_ONSET_MS, 0, 1)
        poses[:, VOICE] *= 1 - unvoiced
        poses[:, BREATH] += ASPIRATION * unvoiced
        poses[:, WIDTHS] += np.outer(unvoiced, ASPIRATED_WIDTHS)
        return np.maximum(poses, 0)


def _dying(progress: Floats) -> Floats:
    return np.square(np.maximum(1 - progress, 0))


def _targets(phones: Sequence[Phone]) -> tuple[Floats, Floats]:
    """The poses that each phone aims at, first and last."""
    first = np.array([_pose(phone) for phone in phones])
    first[:, COLOUR] = amplitude(first[:, COLOUR])
    last = first.copy()
    last[:, FORMANTS] = [phone.phoneme.ends or phone.phoneme.formants for phone in phones]
    between = (last[:-2, FORMANTS] + first[2:, FORMANTS]) / 2
    lean = np.array([phone.phoneme.lean for phone in phones])[1:-1]
    for poses in (first, last):
        poses[1:-1, FORMANTS] += lean * (between - poses[1:-1, FORMANTS])
    for at, phone in enumerate(phones):
        if phone.phoneme.manner == "breath":  # it has no shape but that of its neighbours
            following = first[min(at + 1, len(phones) - 1), FORMANTS]
            last[at, FORMANTS] = following
            first[at, FORMANTS] = last[at - 1, FORMANTS] if phone.phoneme is PAUSE else following
    for poses in (first, last):
        levels = poses[:, [VOICE, BREATH]]
        poses[:, [VOICE, BREATH]] = np.where(levels > SILENT, amplitude(levels), 0)
    return first, last


def _pose(phone: Phone) -> list[float]:
    p = phone.phoneme
    weak = p.manner == "vowel" and phone.stress not in (STRESSED, HALF_STRESSED)
    voice = p.voice + weak * WEAK_VOWEL_DB
    return [*p.formants, *p.widths, *p.colour, p.nasal, voice, p.muffle, p.breath]


def _edges(phones: Sequence[Phone], left: Floats, right: Floats) -> tuple[Floats, Floats, Floats]:
    """The pose where two phones meet, and the time that each column takes on either side."""
    phonemes = [phone.phoneme for phone in phones]
    firmness = np.array([FIRMNESS.index(phoneme.manner) for phoneme in phonemes])
    left_leads = (firmness[:-1] > firmness[1:])[:, None]
    leaders = [phonemes[at + 1 - leads] for at, leads in enumerate(left_leads[:, 0].tolist())]
    firm, soft = np.where(left_leads, left, right), np.where(left_leads, right, left)

    low, high = np.minimum(left, right), np.maximum(left, right)
    edges = low + EDGE_LEVEL * (high - low)
    loci = np.array([p.locus or own for p, own in zip(leaders, firm[:, FORMANTS], strict=True)])
    edges[:, FORMANTS] = loci + np.array([p.pull for p in leaders]) * (soft[:, FORMANTS] - loci)
    edges[:, WIDTHS] = (soft + EDGE_WIDTH * (firm - soft))[:, WIDTHS]
    edges[:, COLOUR] = (left + right)[:, COLOUR] / 2
    edges[:, NASAL] = EDGE_NASAL * high[:, NASAL] + (1 - EDGE_NASAL) * low[:, NASAL]

    # A closed mouth keeps to its own pace, and an open one follows the leader's.
    settle = np.array([[phoneme.settle_ms] for phoneme in phonemes])
    fade = np.array([[phoneme.fade_ms] for phoneme in phonemes])
    rise = np.minimum(fade, LONGEST_RISE_MS)
    glide = np.array([[leader.glide_ms] for leader in leaders])
    is_open = (firmness <= FIRMNESS.index("glide"))[:, None]
    outward, inward = np.empty_like(edges), np.empty_like(edges)
    outward[:, SHAPE] = np.where(is_open[:-1] & ~left_leads, glide, settle[:-1])
    inward[:, SHAPE] = np.where(is_open[1:] & left_leads, glide, settle[1:])
    outward[:, LEVELS] = np.where(left[:, [VOICE]] > right[:, [VOICE]], fade[1:], SHORTEST_FADE_MS)
    inward[:, LEVELS] = np.where(right[:, [VOICE]] > left[:, [VOICE]], rise[:-1], SHORTEST_FADE_MS)
    return edges, outward, inward
