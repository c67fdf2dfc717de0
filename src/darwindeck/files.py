"""A failed write names its file, which the system's own error does not."""

from collections.abc import Iterator
from contextlib import contextmanager


class WriteError(OSError):
    def __str__(self) -> str:
        return f"{self.filename}: cannot be written ({self.strerror})"


@contextmanager
def writing(path: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno is None:  # not the system's, so not about this file
            raise
        raise WriteError(error.errno, error.strerror, str(path)) from None
