"""DarwinDeck breeds card games. The public API is listed in docs/api.md; the rest is internal."""
