"""Matplotlib with none of the user's settings, which are left as they were."""

import functools
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, ParamSpec

from markupsafe import Markup

if TYPE_CHECKING:
    from matplotlib.axes import Axes

P = ParamSpec("P")


def _matplotlib() -> Any:
    """Its import fails on an MPLBACKEND that is not installed here, such as a notebook's. SVG needs no backend."""
    backend = None if "matplotlib" in sys.modules else os.environ.pop("MPLBACKEND", None)
    try:
        import matplotlib
    finally:
        if backend is not None:
            os.environ["MPLBACKEND"] = backend
    if backend:
        with suppress(ValueError):
            matplotlib.rcParams["backend"] = backend
    return matplotlib


@contextmanager
def _own_settings(name: str) -> Iterator[None]:
    matplotlib = _matplotlib()
    defaults = {key: matplotlib.rcParamsDefault[key] for key in matplotlib.rcParamsDefault if key != "backend"}
    with matplotlib.rc_context(defaults | {"svg.fonttype": "none", "svg.hashsalt": name}):
        yield


def new_axes(height: float = 2.9, width: float = 5.2) -> "Axes":
    from matplotlib.figure import Figure

    axes = Figure(figsize=(width, height), layout="constrained").subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def chart(name: str) -> Callable[[Callable[P, "Axes"]], Callable[P, Markup]]:
    """Makes a function that draws give SVG. The name keeps its ids apart from others', and the same in every run."""

    def decorate(draw: Callable[P, "Axes"]) -> Callable[P, Markup]:
        @functools.wraps(draw)
        def svg(*args: P.args, **kwargs: P.kwargs) -> Markup:
            text = io.StringIO()
            with _own_settings(name):
                figure = draw(*args, **kwargs).get_figure(root=True)
                assert figure is not None
                figure.savefig(text, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
            drawing = text.getvalue()
            return Markup(drawing[drawing.index("<svg") :].replace("<svg", f'<svg role="img" aria-label="{name}"', 1))

        return svg

    return decorate
