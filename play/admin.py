"""This app's pages on the curator's desk."""

from typing import Any

from django.apps import AppConfig, apps
from django.contrib import admin
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from play.models import PuzzleSet
from play.sets.desk import SetAdmin
from puzzles.apps import allow_curators

admin.site.register(PuzzleSet, SetAdmin)


@receiver(post_migrate, sender=apps.get_app_config("play"))
def let_curators_see_to_sets(app_config: AppConfig, using: str, **_: Any) -> None:
    allow_curators({"puzzleset": ["view", "change"]}, app_config, using)
