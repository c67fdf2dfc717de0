import subprocess
import sys

COMMAND = [sys.executable, "-m", "darwindeck"]


def darwindeck(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=240, **options)
