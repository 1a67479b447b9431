FROM python:3.11-slim AS build
RUN python -m venv /opt/castillo
WORKDIR /source
COPY requirements.lock .
RUN /opt/castillo/bin/pip install --no-cache-dir -r requirements.lock
COPY pyproject.toml README.md LICENSE ./
COPY castillo_bot castillo_bot
RUN /opt/castillo/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home castillo && install -d -o castillo -g castillo -m 700 /data
COPY --from=build /opt/castillo /opt/castillo
ENV PATH=/opt/castillo/bin:$PATH PYTHONUNBUFFERED=1 CASTILLO_METRICS_PORT=9108
USER 10001:10001
# The database, and a config.toml if there is one.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "import http.client, os, sys; bot = http.client.HTTPConnection('127.0.0.1', int(os.environ['CASTILLO_METRICS_PORT']), timeout=5); bot.request('GET', '/health'); sys.exit(bot.getresponse().status != 200)"]
ENTRYPOINT ["castillo"]
CMD ["run"]
