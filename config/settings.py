"""The one settings file. Whatever differs between machines comes from the environment."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from platformdirs import user_data_dir

from config.core.input import limits
from config.core.push.endpoints import KNOWN_SERVICES
from config.databases import database
from config.secret import kept_secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = Path(env.str("DAIFUGO_DATA_DIR", "") or user_data_dir("daifugo-dojo", False)).resolve()

DEBUG = env.bool("DEBUG", False)
SECRET_KEY_FILE = DATA_DIR / "secret_key"
# Not through `env`, which takes a value that starts with $ for the name of another variable.
SECRET_KEY = os.environ.get("SECRET_KEY") or kept_secret_key(SECRET_KEY_FILE)
RATE_LIMITS = env.str("DAIFUGO_RATE_LIMITS", "on").lower() != "off"
# Who runs the site and how to reach them, as /privacy/ shows it.
CONTACT = os.environ.get("DAIFUGO_CONTACT", "").strip()

# How long a guest with nothing to lose may stay away before they are deleted. None is for ever.
_days = env.str("DAIFUGO_PRUNE_DAYS", "").strip().lower() or str(limits.PRUNE_DAYS)
if not (_days == "off" or (_days.isdecimal() and 1 <= int(_days) <= limits.MOST_PRUNE_DAYS)):
    raise ImproperlyConfigured(f"DAIFUGO_PRUNE_DAYS takes 1 to {limits.MOST_PRUNE_DAYS}, or off.")
PRUNE_DAYS = None if _days == "off" else int(_days)

# The address in invite links and QR codes, where it is not the one in the browser's bar.
PUBLIC_URL = env.str("DAIFUGO_PUBLIC_URL", "").rstrip("/")
try:
    PUBLIC_HOST = split_domain_port(urlsplit(PUBLIC_URL).netloc)[0]
    NUM_PROXIES = max(0, int(env.str("NUM_PROXIES", "") or 0))
    METRICS_PORTS = env.list("DAIFUGO_METRICS_PORTS", int, default=[])
except ValueError as error:
    names = "DAIFUGO_PUBLIC_URL, NUM_PROXIES and DAIFUGO_METRICS_PORTS"
    raise ImproperlyConfigured(f"Check {names}: {error}.") from None
ALLOWED_HOSTS = [host.strip() for host in env.list("ALLOWED_HOSTS", default=[])] or [
    host for host in ("localhost", "127.0.0.1", "[::1]", PUBLIC_HOST) if host
]

# An https address turns on all that goes with it.
HTTPS = PUBLIC_URL.startswith("https://")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.bool("DAIFUGO_HSTS_PRELOAD", False)
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if NUM_PROXIES else None

# The only origins that a push is ever sent to. With none, the site offers no notifications.
PUSH_SERVICES = [
    origin.strip().rstrip("/")
    for origin in env.list("DAIFUGO_PUSH_SERVICES", default=KNOWN_SERVICES)
]

INSTALLED_APPS = [
    "config.core",
    "cards",
    "daifugo",
    "daifugo.clubs",
    "daifugo.ladder",
    "daifugo.learning",
    "katas.life",
    "katas.bowling",
    "katas.poker",
    "katas.potter",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
]

# Each is declared in the app that owns its logic. This is the order in which they are offered.
EXERCISES = [
    "cards.exercise.CARDS",
    "katas.poker.exercises.POKER2",
    "katas.poker.exercises.POKER5",
    "daifugo.workshop.exercise.DAIFUGO",
    "katas.bowling.exercise.BOWLING",
    "katas.potter.exercise.POTTER",
    "katas.life.exercise.LIFE",
]

MIDDLEWARE = [
    "config.core.web.middleware.HealthMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "config.core.web.middleware.GZipUnlessStreaming",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "config.core.web.middleware.SlashOnlyForReads",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.core.web.middleware.ReplyMiddleware",
    "config.core.web.middleware.GuardMiddleware",
    "config.core.accounts.cookies.GuestCookieMiddleware",
    "config.core.web.middleware.RefusalMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
CSRF_FAILURE_VIEW = "config.core.web.error_pages.csrf_failure"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
# The paths that take a file or a long text. Any other form is held to short fields.
# A * stands for an id.
LARGE_BODIES = {
    "/api/v1/daifugo/clubs/*/imports/": limits.SHEET_BYTES,
    "/clubs/*/history/": limits.SHEET_BYTES + limits.FORM_BYTES,
    "/api/v1/daifugo/records/": limits.RECORD_BYTES,
    "/import/": limits.RECORD_BYTES,
    "/poker/lines/": limits.BODY_BYTES,
}
DATA_UPLOAD_MAX_MEMORY_SIZE = max(LARGE_BODIES.values())

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside this package; a checkout has them beside it.
        "DIRS": [PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES = {"default": database(env.str("DATABASE_URL", ""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AXES_FAILURE_LIMIT = limits.LOGIN_FAILURES
AXES_COOLOFF_TIME = timedelta(minutes=limits.LOCKOUT_MINUTES)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_CLIENT_IP_CALLABLE = "config.core.web.rates.client_address"
AXES_LOCKOUT_CALLABLE = "config.core.web.error_pages.locked_out"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ja", "日本語"), ("zh-hans", "简体中文")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"}}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "config.core.web.api.auth.BearerAuthentication",
        "config.core.web.api.auth.GuestCookieAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["config.core.web.api.parsers.ShallowJSONParser"],
    "DEFAULT_PAGINATION_CLASS": "config.core.web.api.pagination.NewestFirst",
    "DEFAULT_SCHEMA_CLASS": "config.core.web.api.schema.Schema",
    "EXCEPTION_HANDLER": "config.core.web.api.errors.handle",
    "NUM_PROXIES": NUM_PROXIES,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}
# Any origin may call REST. Credentials stay off, so it can act only with a token that it holds.
CORS_URLS_REGEX = r"^/api/v1/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["accept", "authorization", "content-type", "last-event-id"]
CORS_EXPOSE_HEADERS = ["content-disposition", "retry-after"]
KNOX_TOKEN_MODEL = "knox.AuthToken"  # The default, which a migration can find only here.
REST_KNOX = {"TOKEN_TTL": None, "AUTH_HEADER_PREFIX": "Bearer"}
SPECTACULAR_SETTINGS = {
    "TITLE": "Daifugo Dojo",
    "DESCRIPTION": (PACKAGE_DIR / "api_introduction.md").read_text("utf-8"),
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_AUTHENTICATION": [],
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # Listed first, since a program starts with these.
    "TAGS": [{"name": "guests"}, {"name": "daifugo"}],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"discreet": {"()": "config.core.hosting.logs.Discreet"}},
    "formatters": {
        "plain": {
            "class": "config.core.hosting.logs.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "filters": ["discreet"], "formatter": "plain"}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # Every scanner on the internet would add a traceback; the reply names the cause.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
    },
}
