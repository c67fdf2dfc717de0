"""What becomes of played cards."""
