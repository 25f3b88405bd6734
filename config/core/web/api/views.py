from typing import Any

from django.db.models import QuerySet
from rest_framework import mixins
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import AllowAny
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework.viewsets import GenericViewSet

from config.core.accounts import ownership
from config.core.web.api.auth import caller, required_caller


class AnyAccept(DefaultContentNegotiation):
    """For a route that answers with CSV or a stream, which no renderer offers. Errors stay JSON."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class JSONErrors(APIView):
    """For a route that renders YAML or HTML. All that it says besides is JSON, like the rest."""

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        if request.method == "OPTIONS" or response.status_code >= 400:
            request.accepted_renderer = JSONRenderer()
            request.accepted_media_type = JSONRenderer.media_type
        return super().finalize_response(request, response, *args, **kwargs)


class PublicView(APIView):
    """A route that stores nothing, and so needs no token."""

    authentication_classes = ()
    permission_classes = (AllowAny,)


class OwnedViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, GenericViewSet[Any]
):
    """List your own, read any by id, delete your own. Subclasses add `create`."""

    def get_queryset(self) -> QuerySet[Any]:
        records = super().get_queryset()
        if self.action == "list" and not getattr(self, "swagger_fake_view", False):
            return ownership.owned_by(records, required_caller(self.request))
        return records

    def perform_destroy(self, instance: Any) -> None:
        ownership.delete_record(record=instance, guest=caller(self.request))
