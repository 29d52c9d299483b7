"""Hashing passwords. Its time is not charged to the address, since sign-ins and sign-ups have counts of their own."""

from threading import Lock

from django.contrib.auth import hashers

from play.guards.budget import uncharged

# Each hash takes 19 MB, and a class signing in would have every thread of a web process at it.
ONE_AT_A_TIME = Lock()


class Argon2(hashers.Argon2PasswordHasher):
    """At OWASP's settings. Django's own take 100 MB and eight threads for each password."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    @uncharged()
    def encode(self, password: str, salt: str) -> str:
        with ONE_AT_A_TIME:
            return super().encode(password, salt)

    @uncharged()
    def verify(self, password: str, encoded: str) -> bool:
        with ONE_AT_A_TIME:
            return super().verify(password, encoded)


class PBKDF2(hashers.PBKDF2PasswordHasher):
    """For a password that has not been used since the first release. It verifies by encoding."""

    @uncharged()
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return super().encode(password, salt, iterations)
