"""What `serve` runs: Django, the static files that it has collected, and the ticker."""

import os

from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = ServeStaticASGI(
    get_asgi_application(), root=settings.STATIC_ROOT, prefix=settings.STATIC_URL
)

from daifugo.live.ticker import ticker  # noqa: E402 (models load only once Django is set up)

ticker.start()
