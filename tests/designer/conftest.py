import pytest

from tests.designer.server import Server


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("darwindeck.designer.models._FIRST_PAUSE_SECONDS", 0)
    with Server() as started:
        for name, value in started.environment.items():
            monkeypatch.setenv(name, value)
        yield started
