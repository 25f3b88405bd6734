# The whole site, with HTTPS. Its one setting is DOMAIN: see docs/hosting.md.
name: daifugo

services:
  dojo:
    build: .
    command: [daifugo, serve, --host, 0.0.0.0, --workers, "2", --port-each]
    environment:
      DAIFUGO_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=your.domain in the file .env}
      DATABASE_URL: postgresql://dojo@//var/run/postgresql/dojo
      NUM_PROXIES: "1"
    volumes:
      - data:/data
      - socket:/var/run/postgresql
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    restart: unless-stopped

  postgres:
    image: postgres:17
    # Only the shared socket leads to it, so there is no password to keep.
    network_mode: none
    environment:
      POSTGRES_USER: dojo
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      # By TCP, since a temporary server answers on the socket while the database is first made.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dojo]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  caddy:
    # The Caddyfile is built in, so that `up --build` restarts Caddy whenever it has changed.
    build:
      context: .
      target: caddy
    environment:
      DOMAIN: ${DOMAIN}
      # One address for each of the workers above.
      DOJO: dojo:8000 dojo:8001
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data
    restart: unless-stopped

networks:
  default:
    # Without it, Docker relays IPv6 visitors, who then all seem to share one address.
    enable_ipv6: true

volumes:
  certificates:
  data:
  database:
  socket:
