"""For gunicorn, set up from the REFEREE_ variables that `referee serve` reads.

docs/server.md has the command.
"""

import logging

from api.app import create_app
from api.cli.serve import settings_from_environment
from api.server.serving import allow_many_connections
from api.server.time_slices import in_time_slices
from api.service import Service

allow_many_connections()
_service = Service(settings_from_environment())
for _risk in _service.store.risks():
    logging.getLogger(__name__).warning("%s", _risk)
app = create_app(_service)
app.wsgi_app = in_time_slices(app.wsgi_app)  # type: ignore[method-assign,assignment]
_service.warm_up()
