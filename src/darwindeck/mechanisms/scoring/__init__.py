"""What hands and cards are worth, and how the game is won."""
