"""Rules that a genome writes out in the core."""
