"""What `serve` runs: the collected static files, Django, and the work in the background."""

import os
from importlib import import_module

import django
from django.conf import settings

from config.core.hosting.server.bodies import BoundedBodies
from config.core.hosting.server.handler import Handler
from config.core.hosting.server.lifespan import Lifespan
from config.core.hosting.server.static import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from daifugo.live import background  # noqa: E402 (models load only once Django is set up)

import_module(settings.ROOT_URLCONF)  # Now, so that no player waits for it after a restart.
site = with_static_files(BoundedBodies(Handler()))
application = Lifespan(site, start=background.start, stop=background.stop)
