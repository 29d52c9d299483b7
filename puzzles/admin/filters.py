from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from puzzles.feedback.outliers import find_outliers
from puzzles.kinds.registry import KINDS

Choices = list[tuple[str, str]]


class AuditFilter(admin.SimpleListFilter):
    title = parameter_name = "audit"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [("failed", "Failed, retired or not")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.exclude(fault="") if self.value() else queryset


class LevelFilter(admin.SimpleListFilter):
    title = parameter_name = "level"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        # Two kinds may share a level's name.
        return list({level: level.capitalize() for kind in KINDS.values() for level in kind.levels}.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(level=self.value()) if self.value() else queryset


class TechniqueFilter(admin.SimpleListFilter):
    title = parameter_name = "technique"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [
            (f"{kind.slug}.{technique.slug}", f"{technique.name} ({kind.name})")
            for kind in KINDS.values()
            for technique in kind.techniques.values()
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() not in dict(self.lookup_choices):
            return queryset
        kind, technique = str(self.value()).split(".")
        return queryset.filter(bank__kind=kind, techniques__regex=f"(^| ){technique}( |$)")


class PlaysFilter(admin.SimpleListFilter):
    title = "how it plays"
    parameter_name = "plays"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [("harder", "Far harder than its level"), ("easier", "Far easier than its level")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        value = self.value()
        return queryset.filter(pk__in=find_outliers().get(value, ())) if value else queryset


class OpenFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [("open", "Open"), ("closed", "Closed")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(closed_at__isnull=self.value() == "open") if self.value() else queryset
