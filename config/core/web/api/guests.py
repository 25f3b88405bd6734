"""Becoming a guest, coming back as one, and a guest's devices."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.accounts import codes, devices, guests, tokens
from config.core.models import Device
from config.core.web import guesses, rates
from config.core.web.api.auth import maker, own_device, required_caller
from config.core.web.api.serializers import StrictSerializer
from config.core.web.api.views import PublicView


class TokenSerializer(serializers.Serializer[Any]):
    token = serializers.CharField()


class RecoveryCodeSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()


class RecoverSerializer(StrictSerializer):
    examples = {"A code as it was written down": {"code": "7k2m 9qxd 4htb w0ra c5ne"}}

    code = serializers.CharField(max_length=200, help_text="In any letter case or spacing.")


class DeviceSerializer(serializers.Serializer[Device]):
    id = serializers.IntegerField()
    name = serializers.CharField(source="__str__")
    last_seen = serializers.DateTimeField(help_text="To within an hour.")


class DevicesSerializer(serializers.Serializer[Any]):
    results = DeviceSerializer(many=True)


class GuestsView(PublicView):
    @extend_schema(request=None, responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        """Become a new guest. The token is shown once, and does not expire."""
        StrictSerializer.read(request.data)
        rates.new_guests.spend(request)
        token = tokens.issue_token(guest=guests.create_guest())
        return Response({"token": token}, status=status.HTTP_201_CREATED)


class RecoveryCodeView(APIView):
    @extend_schema(request=None, responses={201: RecoveryCodeSerializer})
    def post(self, request: Request) -> Response:
        """Make a recovery code. It is shown once, and replaces the last one."""
        StrictSerializer.read(request.data)
        code = codes.issue_code(guest=required_caller(request), device=maker(request))
        return Response({"code": code}, status=status.HTTP_201_CREATED)


class RecoverView(PublicView):
    @extend_schema(request=RecoverSerializer, responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        """Get a new token for the guest whose recovery code this is. The code goes on working."""
        typed = RecoverSerializer.read(request.data)["code"]
        with guesses.unless_right(request):
            guest = codes.guest_behind(typed)
        return Response({"token": tokens.issue_token(guest=guest)}, status=status.HTTP_201_CREATED)


class DevicesView(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(operation_id="guests_devices_list", responses=DevicesSerializer)
    def get(self, request: Request) -> Response:
        """The browsers where you are signed in, last seen first."""
        found = devices.devices_of(required_caller(request))
        return Response(DevicesSerializer({"results": found}).data)


class DeviceView(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Sign a browser out, which ends its streams and notifications.

        Unless it asks this itself, the code, passkeys, tokens and links that it made end too.
        """
        devices.sign_out(guest=required_caller(request), device_id=id, by=own_device(request))
        return Response(status=status.HTTP_204_NO_CONTENT)
