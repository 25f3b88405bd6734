FROM caddy:2 AS caddy
COPY Caddyfile /etc/caddy/Caddyfile

FROM python:3.13-slim-trixie AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/daifugo \
    && /opt/daifugo/bin/pip install --no-cache-dir --constraint requirements.txt '.[postgres]'

FROM python:3.13-slim-trixie
# For `backup` and `restore`. It may not be older than the server in compose.yaml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /data dojo
COPY --from=build /opt/daifugo /opt/daifugo
ENV PATH=/opt/daifugo/bin:$PATH DAIFUGO_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health/')"]
CMD ["daifugo", "serve", "--host", "0.0.0.0"]
