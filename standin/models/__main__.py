"""Serve the scripted models until stopped."""

import argparse

from standin.loopback import announce_and_wait
from standin.models.server import scripted_models

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=0)
with scripted_models(parser.parse_args().port) as models:
    announce_and_wait(models.url)
