"""The site notice. Each server process keeps a copy, so no page or move makes a query for it."""

from django.utils.translation import get_language

from config.core.models import SiteNotice

REFRESH_SECONDS = 10

_copy: SiteNotice | None = None


def shown() -> str:
    """In the reader's language, or blank."""
    notice = _copy
    return notice.text_in(get_language()) if notice and not notice.has_ended else ""


def refresh() -> None:
    global _copy
    _copy = SiteNotice.objects.first()


def put_up(*, notice: SiteNotice) -> None:
    """It replaces any other."""
    notice.pk = 1
    notice.save()
    refresh()


def take_down() -> None:
    SiteNotice.objects.all().delete()
    refresh()
