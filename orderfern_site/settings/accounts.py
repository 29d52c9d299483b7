"""Signing in."""

from orderfern_site.settings.environment import BEHIND_TLS, number, switch

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["accounts.signing_in.hashers.Argon2", "accounts.signing_in.hashers.PBKDF2"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "account"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
SIGN_UP_CLOSED = switch("ORDERFERN_SIGN_UP_CLOSED")

MFA_ADAPTER = "accounts.passkeys.adapter.PasskeyAdapter"
MFA_SUPPORTED_TYPES = ["webauthn"]
MFA_PASSKEY_LOGIN_ENABLED = True
# A passkey stands in for the password, so a touch is not enough: the device must check a fingerprint, face or PIN.
MFA_WEBAUTHN_USER_VERIFICATION = "required"
# There is nothing to guess, and a school shares one address.
MFA_RATE_LIMITS = {"webauthn_login": "600/m/ip"}

ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.signing_in.reset_tokens.ResetTokens"
# Sign-up takes any address, so it tells nothing, and only confirming one claims it.
ACCOUNT_PREVENT_ENUMERATION = "strict"
# With an email for every address, the reset page's answer and its delay are the same for all, also when mail is down.
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_FORMS = {
    "login": "accounts.signing_in.forms.SignInForm",
    "signup": "accounts.signing_in.forms.SignUpForm",
    "add_email": "accounts.signing_in.forms.ChangeAddressForm",
    "change_password": "accounts.signing_in.forms.ChangePasswordForm",
    "reset_password": "accounts.signing_in.forms.AskForResetForm",
    "reset_password_from_key": "accounts.signing_in.forms.ResetPasswordForm",
}
# allauth's own rates for an address would turn away a school. Those for one account stay as they are.
ACCOUNT_RATE_LIMITS = {
    "signup": "360/m/ip",
    "login": "360/m/ip",
    # The keys of these two are in accounts/signing_in/passwords.py.
    "login_failed": "5/5m/key",
    "login_failed_as_typed": "150/m/ip,5/5m/key",
    # allauth's limit drops the email without a word. accounts/signing_in/mail.py applies the next two in its place.
    "confirm_email": None,
    "confirm_email_for_account": "1/m/key",
    "confirm_email_for_network": "10/h/key",
    "reset_password": "40/m/ip,5/m/key",
    "reset_password_from_key": "60/m/ip",
}
ACCOUNT_ADAPTER = "accounts.signing_in.adapter.AccountAdapter"
# The web server speaks plain HTTP, so an https address has a proxy in front.
ALLAUTH_TRUSTED_PROXY_COUNT = number("ORDERFERN_PROXY_COUNT", int(BEHIND_TLS), least=0)
