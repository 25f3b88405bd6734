"""For `runserver`. Real serving is `config.asgi`, which can hold streams open."""

import os

from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = StaticFilesHandler(get_wsgi_application())

from daifugo.live.notice_reader import notice_reader  # noqa: E402 (models load only once Django is set up)

notice_reader.start()
