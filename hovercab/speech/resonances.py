"""What the throat, the mouth and the nose do to a sound that passes through them."""

import numpy as np

from hovercab.loading.speech.phonemes import COLOUR_BANDS
from hovercab.speech.mouth import COLOUR, FORMANTS, MUFFLE, NASAL, WIDTHS
from hovercab.speech.signals import Floats, Spectra

UPPER_FORMANTS = ((3450, 260), (4590, 305))  # F4 and F5, with their widths
TUBE_HZ = 500  # a man's throat rings at the odd multiples of this
NASAL_HZ, NASAL_WIDTH = 270, 110
LOWEST_HZ, NARROWEST_HZ = 100, 40  # where two glides overlap, they may overshoot


class Resonances:
    """The vocal tract's gain at some frequencies. A shorter throat is a man's, stretched."""

    def __init__(self, hertz: Floats) -> None:
        powers = np.array([hertz**0, 1j * hertz, -(hertz**2)], np.complex64)
        self._powers = powers.view(np.float32)  # real matrices multiply faster
        bands = [np.interp(hertz, COLOUR_BANDS, one) for one in np.eye(len(COLOUR_BANDS))]
        self._bands = np.array(bands, np.float32)
        tube = [(odd * TUBE_HZ, odd * TUBE_HZ / 8) for odd in range(11, 31, 2)]
        poles = np.array([(NASAL_HZ, NASAL_WIDTH), *UPPER_FORMANTS, *tube])
        beyond = np.exp(np.square(hertz / TUBE_HZ) / 60)  # the endless row from the 16th on
        self.fixed: Spectra = beyond / self._damping(poles[:, 0], poles[:, 1]).prod(axis=0)

    def moving(self, poses: Floats) -> Spectra:
        """A row for each pose."""
        formants = np.maximum(poses[:, FORMANTS].T, LOWEST_HZ)
        first, second, third = self._damping(formants, np.maximum(poses[:, WIDTHS].T, NARROWEST_HZ))
        muffling = self._polynomial(poses[:, MUFFLE] / 1000, 0)
        # The nose's zero hides its pole, until it moves onto the first formant and hides that.
        zero = self._damping(NASAL_HZ + poses[:, NASAL] * (formants[0] - NASAL_HZ), NASAL_WIDTH)
        zero *= poses[:, COLOUR].astype(np.float32) @ self._bands
        return np.asarray(zero / (first * second * third * muffling))

    def _damping(self, formants: Floats, widths: Floats | float) -> Spectra:
        """What a resonance divides each frequency by."""
        inverse = 1 / np.square(formants)
        return self._polynomial(widths * inverse, inverse)

    def _polynomial(self, linear: Floats, square: Floats | float) -> Spectra:
        """1 + linear·s + square·s², where s is i times the frequency."""
        terms = np.ones((*linear.shape, 3), np.float32)
        terms[..., 1], terms[..., 2] = linear, square
        return np.asarray(terms @ self._powers).view(np.complex64)
