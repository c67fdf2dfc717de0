import contextlib
import io
import signal
import subprocess
import sys
from unittest import mock

from darwindeck.cli.app import main

COMMAND = [sys.executable, "-m", "darwindeck"]


def darwindeck(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=240, **options)


def in_process(*arguments, cwd=".", input=""):
    """As `darwindeck`, without the seconds that a fresh interpreter takes to start."""
    argv = ["darwindeck", *map(str, arguments)]
    stdin, stdout, stderr = (io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8") for text in (input, "", ""))
    with contextlib.ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM):
            stack.callback(signal.signal, number, signal.getsignal(number))
        stack.enter_context(contextlib.chdir(cwd))
        stack.enter_context(mock.patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr))
        try:
            code = main()
        except SystemExit as stop:
            code = stop.code
    stdout.seek(0)
    stderr.seek(0)
    return subprocess.CompletedProcess(argv, code or 0, stdout.read(), stderr.read())
