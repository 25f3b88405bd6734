"""How a link unfolds in a chat app, and the form in which it is sent there."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from config.core.text import Phrase, phrase
from config.core.web.http import public_url

# LINE opens links in a browser of its own, which lacks the guest's cookie, unless they say this.
REAL_BROWSER = "openExternalBrowser=1"
# A chat app asks in its own language, or in none, so a link names its sender's. Only the preview
# follows it: whoever opens the link gets the page in their own.
LANGUAGE = "lang"


class Preview(NamedTuple):
    """It is for anyone who has the link.

    A page's context gives one as `link_preview`: made of phrases, or else as a function to call
    in the sender's language.
    """

    title: str | Phrase
    line: str | Phrase
    picture: str = "dojo"  # Or "invite", "result" or "club".

    def picture_url(self, request: HttpRequest) -> str:
        # Without the hash: a chat keeps this address for longer than a release lasts.
        return public_url(request, f"{settings.STATIC_URL}core/pictures/{self.picture}.jpg")


SITE = Preview(
    "Daifugo Dojo", phrase("Play Daifugo with friends or bots, under your own house rules.")
)


def for_sending(link: str) -> str:
    parts = urlsplit(link)
    pairs = filter(None, parts.query.split("&"))
    others = [p for p in pairs if p != REAL_BROWSER and not p.startswith(f"{LANGUAGE}=")]
    language = f"{LANGUAGE}={translation.get_language()}"
    return parts._replace(query="&".join([*others, language, REAL_BROWSER])).geturl()


def senders_language(request: HttpRequest) -> str | None:
    code = request.GET.get(LANGUAGE)
    return code if code in dict(settings.LANGUAGES) else None


def passed_on(request: HttpRequest, path: str) -> str:
    """Where a shared link redirects to. A chat app follows it, and unfolds that page."""
    code = senders_language(request)
    return f"{path}?{LANGUAGE}={code}" if code else path


def unfold(request: HttpRequest, source: Preview | Callable[[], Preview]) -> dict[str, str]:
    """The page's Open Graph properties."""
    with translation.override(senders_language(request) or translation.get_language()):
        preview = source() if callable(source) else source
        return {
            "title": str(preview.title),
            "description": str(preview.line),
            "image": preview.picture_url(request),
            # Some apps fetch this address instead, so it names the language too.
            "url": for_sending(public_url(request, request.get_full_path())),
        }
