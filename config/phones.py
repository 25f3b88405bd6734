"""What a phone asks for to install the site, to work without a network, and to be notified."""

import json

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import path, reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from config.core.accounts import guests, links, passes
from config.core.accounts.cookies import browser_of
from config.core.errors import NotFound
from config.core.models import InstallPass
from config.core.push import keys, subscriptions
from config.core.web import previews, rates

PICTURES = f"{settings.STATIC_URL}core/pictures/"  # With a hash, each release would be a new icon.
ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
FELT = "#0f5139"


@require_safe
@never_cache
def manifest(request: HttpRequest) -> HttpResponse:
    content = {
        "id": "/",
        "name": "Daifugo Dojo",
        "short_name": _("Daifugo"),
        "description": str(previews.SITE.line),
        "lang": get_language(),
        "start_url": _start_url(request),
        "scope": "/",
        "display": "standalone",
        "theme_color": FELT,
        "background_color": FELT,
        "icons": [
            {
                "src": f"{PICTURES}icon-{name}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, side, purpose in ICONS
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")


def _start_url(request: HttpRequest) -> str:
    """Only Apple's browsers get a pass. Chrome needs none, and sends this address to Google."""
    browser = browser_of(request)
    if "AppleWebKit" not in browser.agent or "Chrome/" in browser.agent:
        return reverse("home")
    if not (browser.device or browser.was_greeted):  # With no cookie, a pass would be nobody's.
        return reverse("phones:start")
    secret = passes.fresh_pass(browser)
    if secret is None:
        rates.passes.spend(request)
        browser.trade_older_cookie()
        secret = passes.issue_pass(browser=browser)
    return reverse("phones:start", query={"pass": secret})


@never_cache
def start(request: HttpRequest) -> HttpResponse:
    """Every launch comes here. It asks first: anyone could send a link with their own pass."""
    browser, secret = browser_of(request), request.GET.get("pass", "")
    if browser.guest:
        return redirect("home")
    try:
        held = links.find(InstallPass, secret, browser.key)
    except NotFound:
        messages.info(
            request, _("To bring your games here, tap “Sign in” at the foot of the page.")
        )
        return redirect("home")
    if held.browser == browser.key:
        return redirect("home")
    if request.method == "POST":
        rates.new_guests.spend(request)
        passes.redeem_pass(secret=secret, browser=browser)
        return redirect("home")
    name = held.device.guest.first_name if held.device else ""
    return render(request, "phones/start.html", {"name": name})


@require_safe
@cache_control(public=True, no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with the static files' hash, which is what makes a browser update it."""
    site = {
        "files": static("") if static("") != settings.STATIC_URL else None,
        "offline": reverse("phones:offline"),
        "pictures": PICTURES,
        "pushTerms": reverse("phones:push_terms"),
        "subscribe": reverse("phones:subscribe"),
    }
    script = f'const SITE = {json.dumps(site)};\nimportScripts("{static("core/worker.js")}");\n'
    return HttpResponse(script, content_type="text/javascript")


@require_safe
@cache_control(public=True, no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "phones/offline.html")


@require_safe
@never_cache
def push_terms(request: HttpRequest) -> HttpResponse:
    """What the worker needs to subscribe again. It can read neither a page nor a cookie."""
    return JsonResponse({"key": keys.public_key(), "csrfmiddlewaretoken": get_token(request)})


@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    """Each page `renews` it, so that it follows the browser's guest and language."""
    sent = {name: request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth")}
    if "renews" in request.POST and not guests.current_guest(request):
        return unsubscribe(request)
    device = guests.ensure_device(request)
    subscriptions.subscribe(device=device, language=request.LANGUAGE_CODE, **sent)
    return JsonResponse({"subscribed": True})


@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    subscriptions.unsubscribe(endpoint=request.POST.get("endpoint", ""))
    return JsonResponse({"subscribed": False})


app_name = "phones"
urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("worker.js", worker, name="worker"),
    path("offline/", offline, name="offline"),
    path("start/", start, name="start"),
    path("push/", push_terms, name="push_terms"),
    path("push/on/", subscribe, name="subscribe"),
    path("push/off/", unsubscribe, name="unsubscribe"),
]
