"""One thin module for each command. Each loads the rest of the package only when it runs."""
