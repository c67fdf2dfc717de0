"""Tasks that go wrong in a worker."""

import os
import signal
import time


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def fail_once(marker, hang):
    if not marker.exists():
        marker.touch()
        time.sleep(600) if hang else die()
    return os.getpid()


def fatal_screen(marker, brief, child):
    """The first bred game that it meets is fatal."""
    from darwindeck.evolution.measurements import screen  # too slow to import for the tasks that have two seconds

    if not marker.exists():
        marker.write_text(child.key)
    return die() if marker.exists() and marker.read_text() == child.key else screen(brief, child)
