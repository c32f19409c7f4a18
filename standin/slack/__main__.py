"""Serve the Slack stand-in until stopped."""

import argparse

from standin.loopback import announce_and_wait
from standin.slack.server import slack_stand_in

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=0)
parser.add_argument("--events-url", help="where qm's Slack plugin listens for events")
options = parser.parse_args()
with slack_stand_in(options.port, options.events_url) as slack:
    announce_and_wait(slack.api_url)
