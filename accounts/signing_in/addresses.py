"""Anyone can type any address, so only a confirmed one signs in, gets a reset link or hears of a change."""

from allauth.account.models import EmailAddress

from accounts.models import User


def confirmed_address(user: User) -> EmailAddress | None:
    return EmailAddress.objects.get_verified(user)


def unconfirmed_email(user: User) -> str:
    if address := EmailAddress.objects.get_new(user):
        return str(address.email)
    # `createsuperuser` and the admin set only `User.email`.
    return "" if confirmed_address(user) else user.email.lower()


def members_who_confirmed(email: str) -> list[User]:
    return list(EmailAddress.objects.get_users_for(email))
