"""The play phase: its steps, its refills and its end."""
