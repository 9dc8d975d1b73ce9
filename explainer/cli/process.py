"""How the command meets signals, and standard streams that are narrow, full or gone."""

from __future__ import annotations

import io
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from explainer.cli.console import BAD_INPUT, complain

# As a shell reports a command that a signal ended.
_SIGNALLED = 128
INTERRUPTED = 130
PIPE_CLOSED = 141
_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
_SECONDS_TO_TIDY = 5


@contextmanager
def ending_tidily() -> Iterator[None]:
    """SIGTERM and SIGHUP unwind the stack as Ctrl-C does, so drafts go and workers end."""
    tidy_until = 0.0

    def end(number: int, _: object) -> None:
        nonlocal tidy_until
        # `timeout` and a closing terminal both signal twice.
        if time.monotonic() > tidy_until:
            tidy_until = time.monotonic() + _SECONDS_TO_TIDY
            raise SystemExit(_SIGNALLED + number)

    is_main = threading.current_thread() is threading.main_thread()
    # One that is ignored, as under `nohup`, stays so.
    taken = [each for each in _ENDING_SIGNALS if is_main and not signal.getsignal(each)]
    for each in taken:
        signal.signal(each, end)
    try:
        yield
    finally:
        from explainer.analysis.batches import stop_workers

        stop_workers()
        for each in taken:
            signal.signal(each, signal.SIG_DFL)


@contextmanager
def guarding_streams() -> Iterator[None]:
    """What the output's encoding lacks is escaped, and a write that fails gets one line."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), errors="replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        is_closed = isinstance(error, BrokenPipeError)
        if not is_closed:
            with suppress(OSError):
                complain(f"{error.filename or 'cannot write the output'}: {error.strerror}")
        _drop_what_cannot_be_written()
        raise SystemExit(PIPE_CLOSED if is_closed else BAD_INPUT) from None


def _drop_what_cannot_be_written() -> None:
    """Python flushes again at exit, and would complain of the same stream."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
