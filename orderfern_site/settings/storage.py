from orderfern_site.settings.environment import DATA_DIR, env

if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db("DATABASE_URL") | {"OPTIONS": {"pool": True}}}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "orderfern.sqlite3",
            # Without WAL and IMMEDIATE, parallel writers fail instead of waiting their turn.
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"},
        }
    }
