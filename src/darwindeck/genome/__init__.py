"""What a game is: its parts, their files, their checks and their compiler."""
