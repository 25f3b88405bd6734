from config.core.admin import guests, site  # noqa: F401 (importing them registers their admins)
