"""The synthesizer that ours is compared with."""

import io
import subprocess
import wave

import numpy as np
from scipy.signal import resample_poly

from tools.speech.listeners import RATE, Samples

VOICES = {"en": "en-us"}  # the others go by their language's code
FULL_SCALE = 2**15


def espeak(text: str, language: str) -> Samples:
    """The text in espeak-ng's standard voice for the language."""
    command = ["espeak-ng", "-v", VOICES.get(language, language), "--stdout"]
    made = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    with wave.open(io.BytesIO(made.stdout)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / FULL_SCALE
        return np.asarray(resample_poly(samples, RATE, file.getframerate()), np.float32)
