"""What happens between rounds: coming and going, changes, and the score sheet."""
