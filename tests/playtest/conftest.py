import pytest

from darwindeck.simulation import State, trained


@pytest.fixture(autouse=True)
def _quick_training(monkeypatch):
    """How well the players play is not the point here, so they are briefly trained, and nothing is stored."""
    describe = State._describe
    monkeypatch.setattr(State, "_describe", lambda state, **asked: describe(state, **asked | {"quickFit": True}))
    monkeypatch.setattr(trained, "recall", lambda *_: b"")
    monkeypatch.setattr(trained, "keep", lambda *_: None)
