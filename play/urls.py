from django.urls import include, path, register_converter

from play import converters
from play.boards import choosing, explain, reports
from play.boards import views as boards
from play.dailies import views as dailies
from play.enter import drafts
from play.enter import views as enter
from play.guards import csrf
from play.learn import drills, lessons
from play.learn.first_puzzle import first_puzzle
from play.offline import views as offline
from play.offline.manifest import manifest
from play.printing import views as printing
from play.review import views as review
from play.saves import views as saves
from play.settings import views as settings
from play.stats import views as stats
from play.training import views as training

register_converter(converters.KindConverter, "kind")
register_converter(converters.SeriesConverter, "series")
register_converter(converters.DayConverter, "day")

urlpatterns = [
    path("csrf/", csrf.set_cookie, name="csrf"),
    path("finish/", saves.finish, name="finish"),
    # Boards
    path("p/<str:code>/", boards.puzzle, name="puzzle"),
    path("p/<str:code>/picture/", boards.picture, name="picture"),
    path("p/<str:code>/explain/", explain.explain, name="explain"),
    path("p/<str:code>/explain/<int:frame>/", explain.explain, name="explain"),
    path("p/<str:code>/mistakes/", explain.mistakes, name="mistakes"),
    path("p/<str:code>/report/", reports.report, name="report"),
    path("level/<slug:preset>/<str:code>/", boards.level, name="level"),
    path("play/", choosing.play, name="play"),
    path("settings/", settings.page, name="settings"),
    path("<kind:kind>/", choosing.choose, name="choose"),
    path("<kind:kind>/deal/<slug:preset>/", choosing.deal, name="deal"),
    path("<kind:kind>/how-to-play/", choosing.how_to_play, name="how-to-play"),
    # Dailies
    path("", dailies.home, name="home"),
    path("daily/", dailies.daily, name="daily"),
    path("daily/<series:series>/", dailies.daily, name="daily"),
    path("daily/<series:series>/<day:day>/", dailies.daily, name="daily"),
    path("daily/<series:series>/calendar/", dailies.calendar, name="calendar"),
    path("practice/", dailies.practice, name="practice"),
    path("practice/<str:code>/", dailies.practice, name="practice"),
    # Stats
    path("stats/", stats.page, name="stats"),
    path("solves/", stats.solves, name="solves"),
    # Printing
    path("print/", printing.choose, name="print"),
    path("print/preview/", printing.preview, name="print-preview"),
    path("print/deal/", printing.deal, name="print-deal"),
    path("print/booklet/", printing.download, name="booklet"),
    # Offline play
    path("service-worker.js", offline.service_worker),
    path("app/manifest.json", manifest, name="manifest"),
    path("offline/", offline.offline),
    # Learn
    path("<kind:kind>/first-puzzle/", first_puzzle, name="first-puzzle"),
    path("learn/", lessons.learn, name="learn"),
    path("learn/<kind:kind>/<slug:slug>/", lessons.lesson, name="lesson"),
    path("learn/<kind:kind>/<slug:slug>/drill/", drills.deal, name="drills"),
    path("drill/<slug:slug>/<str:code>/", drills.drill, name="drill"),
    path("drill/<slug:slug>/<str:code>/verdict/", drills.verdict, name="drill-verdict"),
    path("again/<str:code>/", drills.try_again, name="try-again"),
    path("train/", training.train, name="train"),
    # Review
    path("review/", review.page, name="review"),
    path("review/points/", review.points, name="review-points"),
    path("p/<str:code>/why/<int:frame>/", review.why, name="why"),
    # Enter a puzzle
    path("enter/", enter.enter, name="enter"),
    path("enter/check/", enter.check, name="enter-check"),
    path("enter/draft/verdict/", drafts.verdict, name="draft-verdict"),
    path("enter/draft/finish/", drafts.finish, name="draft-finish"),
    path("enter/<str:code>/", enter.verdict, name="verdict"),
    path("enter/<str:code>/steps/", enter.steps, name="steps"),
    path("", include("play.sharing.urls")),
    path("", include("play.sets.urls")),
    path("", include("play.rooms.urls")),
]
