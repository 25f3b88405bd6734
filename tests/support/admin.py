"""Admin's pages, used as a browser would use them."""

from html.parser import HTMLParser
from urllib.parse import urlencode

from django.contrib.auth.models import Permission, User
from django.test import Client
from django.urls import reverse

PUBLIC_TEXT = "/admin/public-text/"
BACKLOG = "/admin/public-text/backlog/"


class _Inputs(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.sent, self.typed, self.textarea = {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        field = dict(attrs)
        name, kind = field.get("name") or "", field.get("type")
        is_sent = kind in ("text", "url", "hidden") or "checked" in field
        if tag == "input" and name and is_sent and "__prefix__" not in name:
            self.sent[name] = field.get("value", "on" if kind == "checkbox" else "")
            self.typed += [name] if kind in ("text", "url") else []
        if tag == "textarea":
            self.sent[name], self.textarea = "", name
            self.typed.append(name)

    def handle_data(self, data):
        if self.textarea:
            self.sent[self.textarea] += data.strip()

    def handle_endtag(self, tag):
        self.textarea = None


def page_of(record):
    meta = record._meta
    return reverse(f"admin:{meta.app_label}_{meta.model_name}_change", args=[record.pk])


def retyped(page, changes):
    """What the page's form sends, once each old text has been typed over with its new one."""
    form = _Inputs(page.text)
    assert set(changes) <= {form.sent[name] for name in form.typed}
    return form.sent | {name: changes.get(form.sent[name], form.sent[name]) for name in form.typed}


def send(client, url, fields):
    """The page that it leads to, once any backlog has been worked off."""
    kind = "application/x-www-form-urlencoded"
    page = client.post(url, urlencode(fields, doseq=True), content_type=kind, follow=True)
    while page.request["PATH_INFO"] == BACKLOG:
        page = client.post(BACKLOG, follow=True)
    return page


def retype(client, record, changes):
    return send(client, page_of(record), retyped(client.get(page_of(record)), changes))


def found(client, term, **query):
    rows = client.get(PUBLIC_TEXT, {"q": term, **query}).context["rows"]
    return [row.found for row in rows]


def replace_all(client, term, replacement):
    url = f"{PUBLIC_TEXT}?{urlencode({'q': term})}"
    return send(client, url, {"replacement": replacement, "all": "1"})


def listed(client, model, term):
    url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    return list(client.get(url, {"q": term}).context["cl"].result_list)


def said(page):
    return [str(message) for message in page.context["messages"]]


def staff_client(*codenames):
    staff = User.objects.create(username="-".join(["staff", *codenames]), is_staff=True)
    staff.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    client = Client()
    client.force_login(staff)
    return client
