"""The ways in which a program can fail to answer, each with a plain sentence."""

import signal

from config.core.errors import Refusal
from config.core.text import Phrase, phrase


class Fault(Refusal):
    """The program gave no answer, and has been stopped."""


class NotStarted(Fault):
    """It cannot be run, or never began to read."""


def cannot_run(name: str, cause: Phrase | str) -> NotStarted:
    why = phrase("Cannot run %(program)s: %(cause)s.", program=name, cause=cause)
    return NotStarted("not_started", why)


def never_read(seconds: float) -> NotStarted:
    why = phrase("It did not read its input within %(seconds)g s.", seconds=seconds)
    return NotStarted("never_read", why)


def ended(status: int) -> Fault:
    if status < 0:
        why = phrase("It was ended by a signal: %(signal)s.", signal=signal.strsignal(-status))
    elif status:
        why = phrase("It crashed, with exit status %(status)d.", status=status)
    else:
        why = phrase("It ended without answering.")
    return Fault("crashed" if status else "ended", why)


def late(seconds: float) -> Fault:
    why = phrase("It did not answer within %(seconds)g s.", seconds=seconds)
    return Fault("timed_out", why)


def flood() -> Fault:
    return Fault("flooded", phrase("It printed over a megabyte without answering."))
