"""Getting a seat back, and standing in for the host."""
