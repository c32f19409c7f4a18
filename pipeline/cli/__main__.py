"""`python -m pipeline.cli` is the `qmeval` command."""

import sys

from pipeline.cli import main

if __name__ == "__main__":
    sys.exit(main())
