from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        # For its receiver of a set's deletion.
        import play.rooms.opening  # noqa: F401
