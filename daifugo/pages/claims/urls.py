from django.urls import path

from daifugo.pages.actions import action
from daifugo.pages.claims import views
from daifugo.services.evenings import claims, host_role

urlpatterns = [
    path("claims/", views.claim, name="claim"),
    path("claims/<int:claim>/approve/", action(claims.approve), name="approve_claim"),
    path("claims/<int:claim>/refuse/", action(claims.refuse), name="refuse_claim"),
    path("claims/<int:claim>/undo/", action(claims.undo), name="undo_claim"),
    path("claims/<int:claim>/dismiss/", action(claims.dismiss), name="dismiss_claim"),
    path("host/ask/", action(host_role.ask), name="ask_to_host"),
    path("host/give/", action(host_role.give), name="give_host"),
    path("host/keep/", action(host_role.keep), name="keep_host"),
]
