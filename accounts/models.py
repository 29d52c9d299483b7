import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    # Names this member's saves in a browser. Unlike a row id, it is never given to anyone else.
    owner_key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
