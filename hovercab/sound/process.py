"""The sound process: obeys the game's orders until the game hangs up, or dies."""

import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from hovercab.loading.sound.catalogue import Catalogue
from hovercab.sound.mixer import Mixer
from hovercab.sound.output import DRAIN_SECONDS, NoSoundDeviceError, Speaker
from hovercab.sound.studio import Studio

SWITCH_SECONDS = 0.0002  # the audio thread waits this long for each turn while a file is parsed


def serve(orders: Connection, folders: Sequence[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game, which then hangs up
    sys.setswitchinterval(SWITCH_SECONDS)
    mixer, catalogue = Mixer(), Catalogue(folders)
    with suppress(NoSoundDeviceError), closing(Speaker(mixer.mix)):
        studio = Studio(catalogue, mixer, ThreadPoolExecutor(max_workers=1))
        _obey(orders, studio, unrendered=list(catalogue.sounds))
        mixer.set_volumes(0, 0, 0)
        time.sleep(DRAIN_SECONDS)
    os._exit(0)  # a tidy exit would wait for music that nobody will hear


def _obey(orders: Connection, studio: Studio, unrendered: list[str]) -> None:
    with suppress(EOFError, OSError):
        while True:
            while unrendered and not orders.poll():  # so that no effect is late the first time
                studio.samples_of(unrendered.pop())
            order: Callable[[Studio], None] = orders.recv()
            order(studio)
