"""Choosing, saving and reading rules, and the judge."""
