from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("play.urls")),
    path("", include("play.learn.urls")),
    path("", include("play.enter.urls")),
    path("", include("puzzles.printing.urls")),
    path("admin/", admin.site.urls),
]
