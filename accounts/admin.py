from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest
from django.utils.text import capfirst

from accounts.models import User
from puzzles.admin.former_curators import is_placeholder, leaves_records, placeholder_name

if TYPE_CHECKING:
    UserAdmin = auth_admin.UserAdmin[User]
else:
    UserAdmin = auth_admin.UserAdmin


@admin.register(User)
class MemberAdmin(UserAdmin):
    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and is_placeholder(obj))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list a curator's history among the things that go with the account."""
        _, counts, permissions, protected = super().get_deleted_objects(objs, request)
        history = str(LogEntry._meta.verbose_name_plural)
        for user in objs:
            if leaves_records(user):
                kept_as = placeholder_name(user)
                messages.warning(request, f"The desk keeps its record of what {user} did, under the name “{kept_as}”.")
                counts[history] = counts.get(history, 0) - LogEntry.objects.filter(user=user).count()
            elif is_placeholder(user):
                messages.warning(request, f"Without “{user}”, the desk no longer says who did that curator’s work.")
        # The counts sum up the rest, which would otherwise be a line for every game.
        names = [f"{capfirst(self.opts.verbose_name)}: {user}" for user in objs]
        return names, {name: count for name, count in counts.items() if count}, permissions, protected
