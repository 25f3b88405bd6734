"""Scoring a game, and reading and writing its marks. No Django here."""
