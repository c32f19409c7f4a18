"""`python -m resources.judges.refit [KIND ...]` fits the shipped heads again, with the default model."""

import sys
from collections.abc import Collection

import numpy as np

from qmeval.meaning.questions import ANSWERS
from resources.judges.entailment import load
from resources.judges.heads import FITTED
from resources.judges.local import DEFAULT_MODEL


def refit(kinds: Collection[str] = ()) -> None:
    if unknown := set(kinds) - set(ANSWERS):
        sys.exit(f"No head is called {min(unknown)}. Name some of {', '.join(ANSWERS)}, or none for all.")
    model = load(DEFAULT_MODEL)
    for kind in (each for each in ANSWERS if each in kinds or not kinds):
        weights = model.fit(kind)
        for old in FITTED.glob(f"{kind}-*.npy"):
            old.unlink()
        np.save(path := FITTED / f"{model.version(kind)}.npy", weights)
        print(path)


if __name__ == "__main__":
    refit(sys.argv[1:])
