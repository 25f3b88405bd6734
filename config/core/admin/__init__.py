from config.core.admin import guests  # noqa: F401 (importing it registers its admins)
