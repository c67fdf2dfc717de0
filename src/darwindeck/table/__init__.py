"""Games in a browser: one page that holds the engine, the games and their trained players."""
