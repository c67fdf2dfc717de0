"""Optional: a language model as a source of offspring, as the search's director, or as the writer of a pitch."""

from importlib.util import find_spec


class ModelError(ValueError):
    """A model cannot be used as it was named."""


def require_extra() -> None:
    """Call it before importing a module here that needs pydantic-ai."""
    if find_spec("pydantic_ai") is None:
        raise ModelError("a model needs the llm extra; run: pip install 'darwindeck[llm]'")
