"""A championship: its stages, and who is in it."""
