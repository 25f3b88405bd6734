"""Links that people give each other. Only `https` is taken, and the host is shown beside one."""

from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from config.core.errors import Refusal
from config.core.input.limits import LINK_LENGTH
from config.core.text import phrase

_require_https = URLValidator(schemes=["https"])


def clean_link(text: str, *, field: str) -> str:
    """The link, or blank for none."""
    link = text.strip()
    if len(link) > LINK_LENGTH:
        why = phrase("A link has at most %(limit)d characters.", limit=LINK_LENGTH)
        raise Refusal("bad_link", why, field)
    if link and not _is_plain(link):
        raise Refusal("bad_link", phrase("Paste a link that starts with https://."), field)
    return link


def host_of(link: str) -> str:
    """In ASCII, so that no look-alike letter can pass for another site's name."""
    return (urlsplit(link).hostname or "").encode("idna").decode()


def _is_plain(link: str) -> bool:
    """With a user name or a backslash, a browser may go to another host than the one shown."""
    try:
        _require_https(link)
        return (
            bool(host_of(link)) and link.isprintable() and not {*"@\\"} & {*urlsplit(link).netloc}
        )
    except (ValidationError, ValueError):
        return False
