from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class PasskeyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """An administrator can remove a lost passkey. allauth's own page would also let them write one in."""

    fields = ("user", "created_at", "last_used_at")
    list_display = ("__str__", "user", "created_at", "last_used_at")
    search_fields = ("user__username",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
