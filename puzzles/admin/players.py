from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from puzzles.admin.base import DeskAdmin
from puzzles.feedback.activity import days_of_play

DAYS_TO_A_PAGE = 28


class PlayersAdmin(DeskAdmin):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        self.require(request, "view")
        days = Paginator(days_of_play(), DAYS_TO_A_PAGE).get_page(request.GET.get("page"))
        return self.page(request, "players.html", "Players", days=days)

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:puzzles_daytally_changelist")
