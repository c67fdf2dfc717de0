"""A game's analysis, or a run, as one HTML page."""
