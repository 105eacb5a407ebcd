# The referee on a public host, with https. docs/hosting.md says how to use it.

x-referee: &referee
  build: .
  init: true
  restart: unless-stopped
  environment:
    REFEREE_REDIS: redis://redis:6379/0
    REFEREE_PROXIES: "1"
    REFEREE_HOST_KEY: ${REFEREE_HOST_KEY:?give the secret that starts games, in the file .env}
  depends_on:
    redis:
      condition: service_healthy

services:
  web:
    <<: *referee

  worker:
    <<: *referee
    command: [referee, worker]

  # It holds the only copy of the games. It has no password, so publish no port of it.
  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    command: >-
      redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
      --save "" --protected-mode no
    volumes:
      - games:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      retries: 24

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      REFEREE_HOST_NAME: ${REFEREE_HOST_NAME:?give a name such as referee.example.org, in the file .env}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
