from django.urls import include, path

from accounts import views
from accounts.signing_in.views import AddressView, SignUpView
from accounts.syncing import views as syncing

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/signup/", SignUpView.as_view(), name="account_signup"),
    path("accounts/logout/", views.sign_out, name="sign-out"),
    path("accounts/delete/", views.delete, name="delete-account"),
    path("accounts/email/", AddressView.as_view(), name="account_email"),
    path("accounts/", include("allauth.urls")),
    path("sync/", syncing.sync, name="sync"),
    path("sync/logs/", syncing.logs, name="logs"),
    path("stats/import/", syncing.check_file, name="check-progress"),
]
