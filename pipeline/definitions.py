"""What Dagster loads for `qmeval ui`."""

import os

from pipeline.instance import USER_FOLDER
from pipeline.location import qmeval_definitions

defs = qmeval_definitions(folder=os.environ.get(USER_FOLDER))
