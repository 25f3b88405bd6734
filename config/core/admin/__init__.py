from config.core.admin import guessers, guests, site  # noqa: F401 (importing registers them)
