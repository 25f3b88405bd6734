"""Lessons, the daily puzzle, and practice of one's own mistakes. See docs/learning.md."""
