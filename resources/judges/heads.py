"""The local judge's head for notes: a logistic regression from what the model computes to yes or no.

Asked outright, an entailment model takes a shared ticket number for a shared fact. Its inner layers know better, and
a few hundred labelled examples are enough to read them.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from resources.judges.lessons import labels

Floats = NDArray[np.floating[Any]]

FITTED = Path(__file__).with_name("fitted")
_LABELS = labels("bears_out")
_PENALTY = 0.01
_VALUE = re.compile(r"(?<![A-Za-z0-9])(?:[A-Za-z]+-\d+|[A-Z][a-z]+(?: [A-Z][a-z]+)+)(?![A-Za-z0-9])")


def with_letters(text: str, statement: str) -> tuple[str, str]:
    """Puts X, Y and Z for the codes and names that both hold, as sharing a rare word passes for agreement."""
    shared = [value for value in dict.fromkeys(_VALUE.findall(statement)) if value.casefold() in text.casefold()]
    for value, letter in zip(shared, "XYZ", strict=False):
        whole = re.compile(rf"(?<![a-z0-9]){re.escape(value)}(?![a-z0-9])", re.IGNORECASE)
        text, statement = whole.sub(letter, text), whole.sub(letter, statement)
    return text, statement


@dataclass(frozen=True)
class Head:
    weights: Floats
    """A row for each feature, then one for the bias; a column for each label."""

    @classmethod
    def fit(cls, features: Floats, given: list[str]) -> Self:
        mean, scale = features.mean(0), (features.std(0) + 1e-6) * np.sqrt(features.shape[1])
        scaled, wanted = (features - mean) / scale, np.equal.outer(given, _LABELS)

        def loss(flat: Floats) -> tuple[float, Floats]:
            weights = flat.reshape(-1, wanted.shape[1])
            slopes = weights[:-1]
            logs = log_softmax(scaled @ slopes + weights[-1], axis=1)
            errors = np.exp(logs) - wanted
            gradient = np.vstack([scaled.T @ errors + _PENALTY * slopes, errors.sum(0)])
            return float(_PENALTY * (slopes**2).sum() / 2 - logs[wanted].sum()), gradient.ravel()

        start = np.zeros((features.shape[1] + 1) * wanted.shape[1])
        found = minimize(loss, start, jac=True, method="L-BFGS-B").x.reshape(-1, wanted.shape[1])
        slopes = found[:-1] / scale[:, None]
        return cls(np.vstack([slopes, found[-1] - mean @ slopes]))

    def probabilities(self, features: Floats) -> dict[str, float]:
        shares = softmax(features @ self.weights[:-1] + self.weights[-1])
        return dict(zip(_LABELS, map(float, shares), strict=True))
