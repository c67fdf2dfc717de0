"""Which games are measured, kept, bred from and published."""
