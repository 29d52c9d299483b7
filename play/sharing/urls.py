from django.urls import path

from play.sharing import embeds, exports

urlpatterns = [
    path("p/<str:code>/export/", exports.choices, name="export"),
    path("p/<str:code>/board.svg", exports.svg, name="board-svg"),
    path("p/<str:code>/board.png", exports.png, name="board-png"),
    # robots.txt keeps bots from a board's addresses that end in a slash, and they must fetch this one.
    path("p/<str:code>/preview.png", exports.preview, name="preview-png"),
    path("embed/<str:code>/", embeds.puzzle, name="embed"),
    path("embed/daily/<series:series>/", embeds.daily, name="embed-daily"),
    path("embed/daily/<series:series>/<day:day>/", embeds.daily, name="embed-daily"),
]
