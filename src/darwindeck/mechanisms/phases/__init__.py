"""The phases of a deal other than play, and their order."""
