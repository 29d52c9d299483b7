# Reads its variables from the environment or from .env; docs/operating.md describes them.
name: orderfern

x-orderfern: &orderfern
  build: .
  init: true
  restart: unless-stopped
  environment:
    ORDERFERN_URL: ${ORDERFERN_URL:?the public address, such as https://puzzles.example.com}
    SECRET_KEY: ${SECRET_KEY:?make one with openssl rand -hex 32}
    DATABASE_URL: postgres://orderfern:${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}@postgres/orderfern
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:-}
    ORDERFERN_SITE_NAME: ${ORDERFERN_SITE_NAME:-}
    ORDERFERN_CONTACT_EMAIL: ${ORDERFERN_CONTACT_EMAIL:-}
    ORDERFERN_SIGN_UP_CLOSED: ${ORDERFERN_SIGN_UP_CLOSED:-}
    ORDERFERN_SETS_OFF: ${ORDERFERN_SETS_OFF:-}
    ORDERFERN_ROOMS_OFF: ${ORDERFERN_ROOMS_OFF:-}
    ORDERFERN_PROXY_COUNT: ${ORDERFERN_PROXY_COUNT:-}
    WEB_CONCURRENCY: ${WEB_CONCURRENCY:-}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  web:
    <<: *orderfern
    command: orderfern serve --only web --host 0.0.0.0
    ports:
      # Only the proxy on this machine may reach it, since its headers are believed.
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 60s

  worker:
    <<: *orderfern
    command: orderfern serve --only worker

  beat:
    <<: *orderfern
    command: orderfern serve --only beat

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: orderfern
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's first, temporary server does not open.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=orderfern]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in it needs to outlive a restart.
    command: [redis-server, --save, ""]

volumes:
  postgres:
