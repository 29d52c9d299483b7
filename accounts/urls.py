from django.urls import include, path

from accounts import views
from accounts.passkeys import views as passkeys
from accounts.signing_in.views import AddressView, SignUpView, set_password
from accounts.syncing import logs
from accounts.syncing import views as syncing

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/signup/", SignUpView.as_view(), name="account_signup"),
    path("accounts/logout/", views.sign_out, name="sign-out"),
    path("accounts/delete/", views.delete, name="delete-account"),
    path("accounts/email/", AddressView.as_view(), name="account_email"),
    path("accounts/password/set/", set_password, name="account_set_password"),
    path("accounts/passkeys/", passkeys.passkeys, name="passkeys"),
    path("accounts/passkeys/challenge/", passkeys.challenge, name="passkey-challenge"),
    path("accounts/passkeys/sign-in/", passkeys.SignInView.as_view(), name="passkey-sign-in"),
    path("accounts/passkeys/begin/", passkeys.begin_adding, name="begin-passkey"),
    path("accounts/passkeys/add/", passkeys.add, name="add-passkey"),
    path("accounts/passkeys/<int:pk>/remove/", passkeys.remove, name="remove-passkey"),
    # Not `allauth.urls`, which would add its pages for second factors.
    path("accounts/", include("allauth.account.urls")),
    path("sync/", syncing.sync, name="sync"),
    path("sync/logs/", logs.page, name="logs"),
    path("sync/logs/one/", logs.one, name="one-log"),
    path("sync/logs/held/", logs.held, name="held-logs"),
    path("stats/import/", syncing.check_file, name="check-progress"),
]
