"""The only writers of attempts and exercises."""
