"""Reads: finding games, and who may see what of them. None imports a service."""
