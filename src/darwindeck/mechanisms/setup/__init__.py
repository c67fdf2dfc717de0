"""What is done before the first phase of a deal."""
