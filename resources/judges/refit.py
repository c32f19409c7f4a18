"""`python -m resources.judges.refit` makes the shipped heads again, from the examples and the default model."""

import numpy as np

from qmeval.meaning.questions import ANSWERS
from resources.judges.entailment import load
from resources.judges.heads import FITTED
from resources.judges.local import DEFAULT_MODEL


def refit() -> None:
    model = load(DEFAULT_MODEL)
    for kind in ANSWERS:
        weights = model.fit(kind)
        for old in FITTED.glob(f"{kind}-*.npy"):
            old.unlink()
        np.save(path := FITTED / f"{model.version(kind)}.npy", weights)
        print(path)


if __name__ == "__main__":
    refit()
