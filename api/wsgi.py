"""For gunicorn, set up from the REFEREE_ variables that `referee serve` reads:

gunicorn --worker-class gevent --workers 2 --worker-connections 5000 api.wsgi:app
"""

import logging

from api.app import create_app
from api.cli.serve import settings_from_environment
from api.server.serving import collect_less_often
from api.service import Service

_service = Service(settings_from_environment())
for _risk in _service.store.risks():
    logging.getLogger(__name__).warning("%s", _risk)
app = create_app(_service)
collect_less_often()
_service.warm_up()
