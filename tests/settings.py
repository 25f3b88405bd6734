"""The real settings, with a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["DAIFUGO_DATA_DIR"] = tempfile.mkdtemp(prefix="daifugo-test-")
os.environ["DAIFUGO_RATE_LIMITS"] = "off"
os.environ["LANGUAGE"] = "en"
atexit.register(shutil.rmtree, os.environ["DAIFUGO_DATA_DIR"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
