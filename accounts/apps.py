from importlib import import_module

from django.apps import AppConfig, apps
from django.contrib import admin


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.passkeys.admin import PasskeyAdmin

        # allauth's page must be registered before it can be replaced.
        import_module("allauth.mfa.admin")
        passkey = apps.get_model("mfa", "Authenticator")
        passkey._meta.verbose_name, passkey._meta.verbose_name_plural = "passkey", "passkeys"
        admin.site.unregister(passkey)
        admin.site.register(passkey, PasskeyAdmin)
        apps.get_app_config("account").verbose_name = "Email"
        apps.get_app_config("mfa").verbose_name = "Passkeys"
