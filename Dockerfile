# The web processes and the worker of compose.yaml. docs/hosting.md says how to use it.
FROM python:3.11-slim-bookworm

WORKDIR /source
COPY . .
RUN pip install --no-cache-dir --only-binary=:all: --constraint constraints.txt '.[server,camera]'

WORKDIR /
USER nobody
EXPOSE 8000
CMD ["gunicorn", "--config", "python:api.gunicorn_settings", "--bind", "0.0.0.0:8000", "--workers", "2"]
