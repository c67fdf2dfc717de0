"""A game in progress, put into words: for the rulebook's example and for the playtest table."""
