"""The curator's desk."""

from django.conf import settings
from django.contrib import admin

from puzzles.admin.banks import BankAdmin
from puzzles.admin.dailies import DailyAdmin
from puzzles.admin.jobs import JobAdmin
from puzzles.admin.players import PlayersAdmin
from puzzles.admin.puzzles import PuzzleAdmin
from puzzles.admin.reports import ReportAdmin
from puzzles.models import Bank, Daily, DayTally, Job, Report, StoredPuzzle

admin.site.site_header = admin.site.site_title = settings.SITE_NAME
admin.site.index_title = "Curator’s desk"
admin.site.index_template = "admin/desk/index.html"
admin.site.enable_nav_sidebar = False

admin.site.register(Bank, BankAdmin)
admin.site.register(StoredPuzzle, PuzzleAdmin)
admin.site.register(Daily, DailyAdmin)
admin.site.register(Job, JobAdmin)
admin.site.register(Report, ReportAdmin)
admin.site.register(DayTally, PlayersAdmin)
