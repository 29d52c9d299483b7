from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("", include("play.urls")),
    path("", include("accounts.urls")),
    path("", include("orderfern_site.pages.urls")),
    # Curators pass the same rate limits on the way in, and leave as little in the browser on the way out.
    path("admin/login/", secure_admin_login(admin.site.login)),
    path("admin/logout/", RedirectView.as_view(pattern_name="sign-out")),
    # The admin's own form counts no wrong passwords, and tells nobody of the change.
    path("admin/password_change/", RedirectView.as_view(pattern_name="account_change_password")),
    path("admin/", admin.site.urls),
]
