from django.urls import path, register_converter

from play import converters
from play.views import boards, dailies, finish, help, pages, reports

register_converter(converters.KindConverter, "kind")
register_converter(converters.SeriesConverter, "series")
register_converter(converters.DayConverter, "day")

urlpatterns = [
    path("p/<str:code>/", boards.puzzle, name="puzzle"),
    path("p/<str:code>/help/<slug:name>/", help.advise, name="help"),
    path("p/<str:code>/picture/", boards.picture, name="picture"),
    path("p/<str:code>/report/", reports.report, name="report"),
    path("level/<slug:preset>/<str:code>/", boards.level, name="level"),
    path("finish/", finish.finish, name="finish"),
    path("csrf/", pages.csrf, name="csrf"),
    path("", pages.home, name="home"),
    path("daily/", dailies.daily, name="daily"),
    path("daily/<series:series>/", dailies.daily, name="daily"),
    path("daily/<series:series>/<day:day>/", dailies.daily, name="daily"),
    path("daily/<series:series>/calendar/", dailies.calendar, name="calendar"),
    path("practice/", dailies.practice, name="practice"),
    path("practice/<str:code>/", dailies.practice, name="practice"),
    path("<kind:kind>/", pages.choose, name="choose"),
    path("<kind:kind>/deal/<slug:preset>/", boards.deal, name="deal"),
    path("<kind:kind>/how-to-play/", pages.how_to_play, name="how-to-play"),
]
