from csp.decorators import csp_update
from django.urls import path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from config.core.web.api import guests
from config.core.web.api.views import JSONErrors


class SchemaView(JSONErrors, SpectacularAPIView):
    pass


class DocsView(JSONErrors, SpectacularSwaggerSplitView):
    url_name = "api-schema"


# Swagger UI styles its elements inline.
docs = csp_update({"style-src": ["'self'", "'unsafe-inline'"]})(DocsView.as_view())

urlpatterns = [
    path("guests/", guests.GuestsView.as_view()),
    path("guests/recovery-code/", guests.RecoveryCodeView.as_view()),
    path("guests/recover/", guests.RecoverView.as_view()),
    path("guests/devices/", guests.DevicesView.as_view()),
    path("guests/devices/<int:id>/", guests.DeviceView.as_view()),
    path("schema/", SchemaView.as_view(), name="api-schema"),
    path("docs/", docs, name="api-docs"),
]
