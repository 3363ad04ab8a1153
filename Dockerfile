# Unbuilt: this file has never been run by a Docker engine. docs/hosts/hosting.md says what was checked.

FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/huetable \
 && /opt/huetable/bin/pip install --no-cache-dir --constraint /source/requirements-dev.txt "/source[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/huetable /opt/huetable
RUN useradd --system --uid 999 huetable && install --directory --owner huetable /data
USER 999
ENV PATH=/opt/huetable/bin:$PATH HUETABLE_HOST=0.0.0.0 HUETABLE_DB=/data/huetable.db
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["huetable", "serve", "--no-browser"]
