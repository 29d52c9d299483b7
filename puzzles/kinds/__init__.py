"""The logic of each puzzle: no Django, no Celery, no clock, and the random source is passed in."""
