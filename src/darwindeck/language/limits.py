"""How large a game may be. Each limit is checked with the game, before anything is played."""

MOST_LETTERS = 30_000  # in one expression, or in one text of effects
MOST_DEPTH = 60  # of brackets and blocks in one text; twice that with terms and routines written out
LARGEST_NUMBER = 1_000_000_000
MOST_STEPS = 60_000  # parts of expressions to work through, with terms and routines written out

# These are the engine's.
LARGEST_CHOICE = 62  # numbers to choose from are a set of 63 bits
MOST_ZONES = 60  # counting each seat's, and each place
MOST_REGISTERS = 188  # for zones and counters together, counted in the same way
MOST_LOCALS = 64  # values held at one time
MOST_OFFERS = 32  # in one choice
MOST_QUANTITIES = 224
MOST_VERBS = 64
MOST_NOTES = 256
MOST_TABLES = 128
MOST_INSTRUCTIONS = 8192
MOST_PASSES = 20_000  # through loops, between two moves
