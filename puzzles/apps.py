from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_migrate, pre_delete

CURATORS = "Curators"
CURATOR_PERMISSIONS = {
    "bank": ["view", "change"],
    "storedpuzzle": ["view", "add", "change"],
    "daily": ["view", "change"],
    "job": ["view", "add", "change"],
    "report": ["view", "change"],
    "daytally": ["view"],
}


class PuzzlesConfig(AppConfig):
    name = "puzzles"

    def ready(self) -> None:
        from puzzles.admin.former_curators import keep_records

        post_migrate.connect(make_curators_group, sender=self)
        pre_delete.connect(keep_records, sender=settings.AUTH_USER_MODEL)


def make_curators_group(app_config: AppConfig, using: str, **_: Any) -> None:
    allow_curators(CURATOR_PERMISSIONS, app_config, using)


def allow_curators(verbs_by_model: dict[str, list[str]], app_config: AppConfig, using: str) -> None:
    from django.contrib.auth.management import create_permissions
    from django.contrib.auth.models import Group, Permission

    # Django's own receiver, which would make them, runs after this one.
    create_permissions(app_config, verbosity=0, using=using)
    names = [f"{verb}_{model}" for model, verbs in verbs_by_model.items() for verb in verbs]
    permissions = Permission.objects.using(using).filter(content_type__app_label=app_config.label, codename__in=names)
    Group.objects.using(using).get_or_create(name=CURATORS)[0].permissions.add(*permissions)
