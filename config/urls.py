from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import TemplateView

from config import home, privacy

api: list[URLPattern | URLResolver] = [
    path("", include("config.core.web.api.urls")),
    path("cards/", include("cards.api")),
    path("daifugo/", include("daifugo.api.urls")),
    path("daifugo/", include("daifugo.ladder.api")),
    path("daifugo/clubs/", include("daifugo.clubs.api.urls")),
    path("life/", include("katas.life.api")),
    path("bowling/", include("katas.bowling.api")),
    path("poker/", include("katas.poker.api")),
    path("potter/", include("katas.potter.api")),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("privacy/", privacy.privacy, name="privacy"),
    path("notice/", home.site_notice, name="site_notice"),
    path("code/", TemplateView.as_view(template_name="programmers.html"), name="programmers"),
    path("life/", include("katas.life.urls")),
    path("", include("daifugo.pages.urls")),
    path("", include("config.phones")),
    path("", include("daifugo.ladder.urls")),
    path("", include("daifugo.learning.urls")),
    path("clubs/", include("daifugo.clubs.pages.urls")),
    path("me/", include("config.account.urls")),
    path("api/v1/", include(api)),
    path("cards/", include("cards.urls")),
    path("bowling/", include("katas.bowling.urls")),
    path("poker/", include("katas.poker.urls")),
    path("potter/", include("katas.potter.urls")),
    path("exercises/", include("config.core.exercises.pages")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("admin/public-text/", include("config.core.admin.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "config.core.web.error_pages.bad_request"
handler403 = "config.core.web.error_pages.forbidden"
handler404 = "config.core.web.error_pages.not_found"
handler500 = "config.core.web.error_pages.server_error"

admin.site.site_header = admin.site.site_title = "Daifugo Dojo"
