name: speed-mages

services:
  app:
    build: .
    init: true
    # Longer than the server waits for the requests in flight.
    stop_grace_period: 30s
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://speed_mages@database:5432/speed_mages
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-speed-mages}
      ADMIN_NAME: ${ADMIN_NAME:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-false}
      LOG_LEVEL: ${LOG_LEVEL:-info}
      TZ:
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000
    # For the certificate that staff's browsers have accepted.
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:3000/healthz').then((r) => process.exit(r.ok ? 0 : 1))"
      interval: 15s
      timeout: 5s
      start_period: 60s

  # For a school with a domain: `docker compose --profile caddy up -d`, with PUBLIC_URL and TRUST_PROXY=true.
  caddy:
    profiles: [caddy]
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, '${PUBLIC_URL:-}', --to, 'app:3000']
    ports:
      - 80:80
      - 443:443
    volumes:
      - caddy:/data
    depends_on: [app]

  # No published port: only the app reaches it.
  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: speed_mages
      POSTGRES_DB: speed_mages
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-speed-mages}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server of the first start already answers on the socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, speed_mages, -d, speed_mages]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  caddy:
  data:
  database:
