"""Special effects: the rule that holds one, and what each does."""
