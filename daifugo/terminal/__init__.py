"""Daifugo in the terminal: the same services and the same view as the pages."""
