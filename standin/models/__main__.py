"""Serve the scripted models until Ctrl-C or SIGTERM."""

import argparse
import signal
import threading
from contextlib import suppress

from standin.models.server import scripted_models

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=0)
signal.signal(signal.SIGTERM, signal.default_int_handler)
with scripted_models(parser.parse_args().port) as models, suppress(KeyboardInterrupt):
    print(models.url, flush=True)
    threading.Event().wait()
