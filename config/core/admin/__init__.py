from config.core.admin import guessers, guests  # noqa: F401 (importing registers their admins)
