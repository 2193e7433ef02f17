"""Python discards an exception that is raised in a finalizer, and a Ctrl-C can land in one."""

from __future__ import annotations

import _thread
import signal
import sys
import threading
from contextlib import suppress

_PAUSE_SECONDS = 0.05


def repeat_lost_interruptions() -> None:
    report = sys.unraisablehook

    def on_discarding(lost: sys.UnraisableHookArgs) -> None:
        if not issubclass(lost.exc_type, KeyboardInterrupt):
            report(lost)
            return
        # The handler that raised it may have turned itself off. Sent from here, it would be discarded again.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        timer = threading.Timer(_PAUSE_SECONDS, _interrupt, [threading.get_ident()])
        timer.daemon = True
        # No thread starts once Python is exiting, and then none is needed.
        with suppress(RuntimeError):
            timer.start()

    sys.unraisablehook = on_discarding


def _interrupt(thread: int) -> None:
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:
        # Only a real signal ends a wait for input.
        signal.pthread_kill(thread, signal.SIGINT)
