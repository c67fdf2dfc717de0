"""A run's folder: who may use it, and how files in it are written so that a crash spoils none."""

import itertools
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import filelock

from darwindeck.files import writing

FORMAT_VERSION = 1
_LOCK = ".lock"
_OF_A_RUN = ("checkpoint*.json", "summary.json", "rank[0-9][0-9]_*")
_ALSO_WRITTEN = ("config.yaml", "report.html", "play.html", "events.jsonl", "contests.jsonl", "calls.jsonl")


class FolderError(ValueError):
    """The folder cannot take a run, or holds none that can go on."""


def new_folder(wanted: Path | None) -> tuple[Path, ExitStack]:
    """Makes it, proves that it holds nothing that a run would overwrite, and locks it."""
    try:
        folder = wanted or _unused_folder()
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        where = wanted or "output"
        raise FolderError(f"{where}: cannot write to this folder ({reason}); choose another --output-dir") from None
    if not (folder / _LOCK).exists():
        _require_free(folder)  # so that a folder that is refused gets no lock file
    with ExitStack() as unless_free:
        unless_free.enter_context(lock(folder))
        _require_free(folder)
        return folder, unless_free.pop_all()


def _require_free(folder: Path) -> None:
    if any(any(folder.glob(pattern)) for pattern in _OF_A_RUN):
        fault = f"holds another run; go on with it by --resume {folder}, or"
    elif name := next((name for name in _ALSO_WRITTEN if (folder / name).exists()), None):
        fault = f"holds a {name}, which a run would overwrite; move it, or"
    else:
        return
    raise FolderError(f"{folder}: {fault} choose another --output-dir")


def _unused_folder() -> Path:
    stamp = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
    Path("output").mkdir(exist_ok=True)
    for n in itertools.count(1):
        with suppress(FileExistsError):
            (path := Path("output", stamp if n == 1 else f"{stamp}_{n}")).mkdir()
            break
    return path


def lock(folder: Path) -> AbstractContextManager[object]:
    """It is held from now until its context or the process ends, however that comes about."""
    try:
        return filelock.FileLock(folder / _LOCK).acquire(blocking=False)
    except filelock.Timeout:
        raise FolderError(f"{folder}: is in use by a run; stop that one, or choose another --output-dir") from None
    except OSError as error:
        raise FolderError(f"{folder}: cannot write to this folder ({error.strerror}); use another") from None


def write_whole(path: Path, text: str, keep_as: Path | None = None) -> None:
    """The file is as it was or as it should be, even after a power cut. What it held may be kept under another name."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        with writing(path):
            with draft.open("wb") as file:
                file.write(text.encode(errors="replace"))
                file.flush()
                os.fsync(file.fileno())
            if keep_as and path.exists():
                path.replace(keep_as)
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def append_lines(path: Path, records: Iterable[Mapping[str, Any]]) -> int:
    """As JSON, after any line that a crash left unfinished. Gives the file's new size, once that is on the disk."""
    text = "".join(json.dumps({"format_version": FORMAT_VERSION, **record}) + "\n" for record in records)
    with writing(path), path.open("ab+") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
        file.write(b"\n" * (file.read(1) not in (b"", b"\n")) + text.encode())
        file.flush()
        os.fsync(file.fileno())
        return file.tell()
