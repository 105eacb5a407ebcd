"""What is read from the log: histories, and live streams."""
