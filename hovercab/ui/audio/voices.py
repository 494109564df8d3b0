"""The passengers' calls as samples, made before they are needed."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from components.rules import Say
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.languages import Language
from hovercab.loading.passengers import Utterance
from hovercab.loading.shifts.description import Shift
from hovercab.sound.samples import Kept

if TYPE_CHECKING:  # the title does not wait for the synthesizer to be imported
    from hovercab.speech.speaker import Speaker

MOST_PREPARED = 400  # a shift of very many riders has the rest made on the spot


def calls_of(shift: Shift, language: Language, voice: str) -> Iterator[Utterance]:
    """What can be said in a shift: by its riders in their order, and by rules in this voice."""
    for trip, passenger in zip(shift.trips, shift.cast, strict=True):
        where_to = "up" if trip.destination is None else "pad"
        for call in ("hey", where_to, "taxi", "finally", "ouch", "thanks", "wow"):
            yield passenger.says(call, trip.destination, language)
    for line in (it.text for rule in shift.all_rules for it in rule.actions if isinstance(it, Say)):
        yield Utterance(
            text=language.lines.get(line, line), voice=voice, language=language.spelling
        )


class Voices:
    """A store of spoken lines, which a thread fills ahead of need."""

    def __init__(self) -> None:
        self._speaker = cache(_speaker_of)  # made on the worker's thread, when it is first needed
        self._folders: tuple[Path, ...] = ()
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="voices")
        self._prepared: dict[Utterance, Future[Kept | None]] = {}
        self._expected: dict[Utterance, Future[Kept | None]] = {}

    def use(self, folders: tuple[Path, ...]) -> None:
        """Speak with these mods' voices, as their files are now."""
        if len(folders) > 1 or len(self._folders) > 1:  # the base game's alone never change
            self._folders = folders
            self._speaker = cache(_speaker_of)
            self._expected = {}
            self.prepare(())

    def prepare(self, utterances: Iterable[Utterance]) -> None:
        """Have these made, in this order, in place of those before."""
        before, self._prepared = self._prepared, {}
        for utterance in list(dict.fromkeys(utterances))[:MOST_PREPARED]:
            future = before.pop(utterance, None) or self._worker.submit(self._make, utterance)
            self._prepared[utterance] = future
        for future in before.values():
            future.cancel()

    def expect(self, utterance: Utterance) -> None:
        """Have one more made, which outlasts a change of shift and is then said once."""
        self._expected = {utterance: self._worker.submit(self._make, utterance)}

    def samples_of(self, utterance: Utterance) -> Kept | None:
        """None for what cannot be said: its bubble still shows."""
        future = self._prepared.get(utterance) or self._expected.pop(utterance, None)
        if future and (future.running() or future.done()):
            return future.result()
        return self._make(utterance)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _make(self, utterance: Utterance) -> Kept | None:
        from hovercab.speech.speaker import SpeechError

        speaker = self._speaker(self._folders)
        try:
            samples = speaker.say(utterance.text, utterance.voice, utterance.language)
        except (SpeechError, ContentError) as error:
            _tell_once(str(error))
            return None
        return samples.astype("float16")


def _speaker_of(folders: tuple[Path, ...]) -> Speaker:
    from hovercab.speech.speaker import Speaker

    return Speaker(*folders)


@cache
def _tell_once(message: str) -> None:
    logging.getLogger(__name__).warning("%s", message)
