from django.urls import path

from config.account import signing_in, views

app_name = "account"
urlpatterns = [
    path("", views.settings_page, name="settings"),
    path("passkeys/", views.add_passkey, name="add_passkey"),
    path("passkeys/options/", views.passkey_options, name="creation_options"),
    path("passkeys/<int:id>/remove/", views.remove_passkey, name="remove_passkey"),
    path("devices/<int:id>/sign-out/", views.sign_out, name="sign_out"),
    path("devices/sign-out-others/", views.sign_out_others, name="sign_out_others"),
    path("tokens/<slug:key>/revoke/", views.revoke_token, name="revoke_token"),
    path("join/", views.join, name="join"),
    path("data.json", views.download_data, name="download"),
    path("delete/", views.delete_data, name="delete"),
    path("sign-in/", signing_in.sign_in, name="sign_in"),
    path("sign-in/passkey/", signing_in.with_passkey, name="with_passkey"),
    path("sign-in/passkey/options/", signing_in.passkey_options, name="request_options"),
    path("device/", signing_in.open_link, name="open_link"),
    path("device/<slug:secret>/", signing_in.with_link, name="device"),
]
