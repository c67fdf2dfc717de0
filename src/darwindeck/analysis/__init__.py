"""What a game is like: gates, metrics, the skill ladder and styles."""
