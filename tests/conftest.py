def pytest_collection_modifyitems(items):
    """Tests that make whole runs go first, so that no core is left waiting on one at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("runs", "cli", "designer"))
