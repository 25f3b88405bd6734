"""The least that a request that saves something can cost on this server."""

import time
import uuid

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import JsonResponse
from django.urls import path
from django.utils import timezone
from rest_framework.response import Response
from rest_framework.views import APIView

from config import urls


class Floor(APIView):
    """One read and one two-statement write. As on any route, the settings demand a token."""

    def post(self, request):
        user, now = User.objects.get(pk=request.user.pk), timezone.now()
        with transaction.atomic():
            Session.objects.create(session_key=uuid.uuid4().hex, expire_date=now)
            User.objects.filter(pk=user.pk).update(last_login=now)
        return Response({"sent": request.data}, status=201)


urlpatterns = [
    *urls.urlpatterns,
    path("api/v1/floor/", Floor.as_view()),
    path("api/v1/cpu/", lambda request: JsonResponse({"seconds": time.process_time()})),
]
