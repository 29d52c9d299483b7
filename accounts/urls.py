from django.urls import include, path

from accounts.views import account, progress, stats
from accounts.views.address import AddressView
from accounts.views.sign_up import SignUpView

urlpatterns = [
    path("accounts/", account.account, name="account"),
    path("accounts/signup/", SignUpView.as_view(), name="account_signup"),
    path("accounts/logout/", account.sign_out, name="sign-out"),
    path("accounts/delete/", account.delete, name="delete-account"),
    path("accounts/email/", AddressView.as_view(), name="account_email"),
    path("accounts/", include("allauth.urls")),
    path("sync/", progress.sync, name="sync"),
    path("sync/logs/", progress.logs, name="logs"),
    path("stats/", stats.page, name="stats"),
    path("stats/import/", progress.check_file, name="check-progress"),
]
