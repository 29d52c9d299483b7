from django.contrib.sitemaps.views import sitemap
from django.urls import path
from django.views.decorators.http import require_safe

from orderfern_site.pages import views
from orderfern_site.pages.sitemap import Pages

urlpatterns = [
    path("about/", views.about, name="about"),
    path("privacy/", views.privacy, name="privacy"),
    path("pages/<slug:slug>/", views.own_page, name="own-page"),
    path("robots.txt", views.robots),
    path("sitemap.xml", require_safe(sitemap), {"sitemaps": {"pages": Pages}}, name="sitemap"),
]
