"""The sound process: obeys the game's orders until the game hangs up, or dies.

Its arguments are content folders, and its input is pickled calls of the Studio's methods.
"""

import os
import pickle
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import NoReturn

from hovercab.heap import do_without, give_back_gaps, give_back_large_blocks, leave_empty

if __name__ == "__main__":
    leave_empty("urllib.request", "html")  # 3 MB, for miniaudio's web radio
    if find_spec("_sha2") or find_spec("_sha512"):  # some Pythons have no hashes but OpenSSL's
        do_without("_hashlib")  # 4 MB, for seeds that are never drawn

from hovercab.loading.sound.catalogue import Catalogue
from hovercab.sound.mixer import Mixer
from hovercab.sound.output import DRAIN_SECONDS, Output
from hovercab.sound.studio import Studio

SWITCH_SECONDS = 0.0002  # the audio thread waits this long for each turn while a file is parsed
MOST_REPORTS = 3
LARGE_SOUND = 2**16  # bytes: a note is more, and a block of the mixer less


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game, which then hangs up
    sys.stderr = sys.stdout  # the real one leads nowhere, to be rid of the drivers' chatter
    sys.setswitchinterval(SWITCH_SECONDS)
    give_back_large_blocks(LARGE_SOUND)
    mixer = Mixer()
    _connect(mixer)
    studio = Studio(Catalogue([*map(Path, sys.argv[1:])]), mixer, ThreadPoolExecutor(max_workers=1))
    studio.prepare()
    give_back_gaps()
    with suppress(EOFError, pickle.UnpicklingError):  # a game that is killed stops in mid-order
        while True:
            pickle.load(sys.stdin.buffer)(studio)
    mixer.set_volumes(0, 0, 0)
    time.sleep(DRAIN_SECONDS)
    _leave()


def _connect(mixer: Mixer) -> None:
    failures = count()

    def failed(error: Exception) -> None:
        from hovercab.store.failures import log_failure  # 1 MB, and seldom needed

        mixer.clear()  # the sound that is to blame would fail in every block
        if next(failures) < MOST_REPORTS:
            print(f"The sound has failed: {log_failure(error) or repr(error)}", flush=True)

    # When a device is back, all that nobody heard must not sound at once.
    Output(mixer.mix, failed, is_back=lambda: mixer.clear(keep_lasting=True))


def _leave() -> NoReturn:
    os._exit(0)  # a tidy exit would wait for the driver, and for music that nobody will hear


if __name__ == "__main__":
    main()
