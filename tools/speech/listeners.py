"""Speech recognisers that write down what they hear, and remember it."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForCTC, AutoModelForSpeechSeq2Seq, AutoProcessor, logging

Samples = NDArray[np.float32]

RATE = 16_000
BATCH = 8
MOST_TOKENS = 40  # twice the longest sentence, so that a listener caught in a loop stops

logging.set_verbosity_error()


class Listener:
    """A speech recogniser with a cache. It hears each utterance without knowing the others."""

    name: str
    loader: Any

    def __init__(self, cache: Path) -> None:
        self.cache = cache / self.name
        self.cache.mkdir(parents=True, exist_ok=True)
        self.processor = AutoProcessor.from_pretrained(self.name)
        self.model = self.loader.from_pretrained(self.name)

    def hear(self, sounds: Sequence[Samples], language: str) -> list[str]:
        notes = [self.cache / f"{language}-{hashlib.sha256(s.data).hexdigest()}" for s in sounds]
        new = [pair for pair in zip(notes, sounds, strict=True) if not pair[0].exists()]
        for first in range(0, len(new), BATCH):
            batch = dict(new[first : first + BATCH])
            with torch.inference_mode():
                texts = self.transcribe(list(batch.values()), language)
            for note, text in zip(batch, texts, strict=True):
                note.write_text(text, encoding="utf-8")
        return [note.read_text(encoding="utf-8") for note in notes]

    def transcribe(self, sounds: list[Samples], language: str) -> list[str]:
        raise NotImplementedError


class Whisper(Listener):
    """The Whisper recogniser: greedy, told the language, and given no prompt."""

    name = "openai/whisper-base"
    loader = AutoModelForSpeechSeq2Seq

    def transcribe(self, sounds: list[Samples], language: str) -> list[str]:
        heard = self.processor(sounds, sampling_rate=RATE, return_tensors="pt")
        tokens = self.model.generate(
            heard.input_features,
            language=language,
            task="transcribe",
            do_sample=False,
            num_beams=1,
            max_new_tokens=MOST_TOKENS,
        )
        return list(self.processor.batch_decode(tokens, skip_special_tokens=True))


class Wav2Vec2(Listener):
    """The wav2vec 2.0 recogniser: English only, with no language model to mend what it mishears."""

    name = "facebook/wav2vec2-base-960h"
    loader = AutoModelForCTC

    def transcribe(self, sounds: list[Samples], language: str) -> list[str]:
        return [self._spell(sound) for sound in sounds]  # padding a batch changes what it hears

    def _spell(self, sound: Samples) -> str:
        heard = self.processor(sound, sampling_rate=RATE, return_tensors="pt")
        letters = self.model(heard.input_values).logits.argmax(-1)
        return str(self.processor.batch_decode(letters)[0])
