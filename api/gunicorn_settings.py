"""For `gunicorn --config python:api.gunicorn_settings`.

gunicorn reads this before gevent has patched anything, so it imports nothing that makes a lock.
"""

from api import limits

wsgi_app = "api.wsgi:app"
worker_class = "gevent"
# More than its streams, so that a process which is full of them still takes moves.
worker_connections = limits.STREAMS + 1000
# Streams never end by themselves. Phones reconnect and catch up.
graceful_timeout = 2
# Longer than a proxy keeps an idle connection, or a move could be sent down one just as it closes.
keepalive = limits.SILENT_SECONDS + 10
limit_request_line = limits.URL_BYTES
control_socket_disable = True
