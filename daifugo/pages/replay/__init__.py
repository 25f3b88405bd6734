"""A finished round, and its reviews."""
