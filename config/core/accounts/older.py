"""The cookies of 1.0.0 and 1.1.0: a signed username, the same on all of a guest's browsers."""

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from config.core.models import OLDER

USUAL_NAME = "guest"


def spare_name() -> str:
    """It was used where another installation on the same host had the usual one."""
    return f"{USUAL_NAME}-{salted_hmac(USUAL_NAME, '').hexdigest()[:8]}"


def digest_of(value: str) -> str | None:
    """That of the guest's "Older browsers", if this is such a cookie and the signature is ours."""
    if ":" not in value:
        return None
    bearer = HttpRequest()
    bearer.COOKIES = dict.fromkeys((USUAL_NAME, spare_name()), value)
    usernames = (bearer.get_signed_cookie(name, default=None) for name in bearer.COOKIES)
    return next((OLDER + username for username in usernames if username), None)
