from django.urls import path

from play.sets import arranging, on_board, owning, playing, reports

urlpatterns = [
    path("sets/", playing.index, name="sets"),
    path("sets/new/", owning.new, name="set-new"),
    path("sets/<slug:key>/", playing.show, name="set"),
    path("sets/<slug:key>/p/<str:code>/", playing.board, name="set-board"),
    path("sets/<slug:key>/download/", playing.download, name="set-download"),
    path("sets/<slug:key>/report/", reports.report, name="set-report"),
    path("sets/<slug:key>/copy/", owning.copy, name="set-copy"),
    path("p/<str:code>/sets/", on_board.choose, name="choose-set"),
    path("p/<str:code>/sets/add/", on_board.add_puzzle, name="add-to-set"),
    # For the set's owner alone
    path("sets/<slug:key>/edit/", owning.edit, name="set-edit"),
    path("sets/<slug:key>/details/", owning.describe, name="set-details"),
    path("sets/<slug:key>/delete/", owning.delete, name="set-delete"),
    path("sets/<slug:key>/from-level/", arranging.from_level, name="set-from-level"),
    path("sets/<slug:key>/from-text/", arranging.from_text, name="set-from-text"),
    path("sets/<slug:key>/p/<str:code>/edit/", arranging.puzzle, name="set-puzzle"),
    path("sets/<slug:key>/p/<str:code>/move/", arranging.move, name="set-move"),
    path("sets/<slug:key>/p/<str:code>/remove/", arranging.remove, name="set-remove"),
    path("sets/<slug:key>/p/<str:code>/restore/", arranging.restore, name="set-restore"),
]
