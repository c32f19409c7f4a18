"""The local judge's last step: a logistic regression from what the model computes to a question's labels.

Asked outright, an entailment model takes a shared ticket number for a shared fact, and cannot tell a promise from a
deed. Its inner layers know better, and a few hundred labelled examples are enough to read them.
"""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from ruamel.yaml import YAML
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from qmeval.campaign.judgements.prompt import UNSURE
from qmeval.meaning.questions import ANSWERS, Kind

Floats = NDArray[np.float64]

EXAMPLES = Path(__file__).with_name("examples")
FITTED = Path(__file__).with_name("fitted")
# Raise it with any change to the features or the fit, so that heads fitted before are not used.
_RECIPE = b"1"
_PENALTY: dict[Kind, float] = {"stance": 0.005, "bears_out": 0.01}
_VALUE = re.compile(r"(?<![A-Za-z0-9])(?:[A-Za-z]+-\d+|[A-Z][a-z]+(?: [A-Z][a-z]+)+)(?![A-Za-z0-9])")


class Example(NamedTuple):
    text: str
    statement: str
    label: str


def examples(kind: Kind) -> list[Example]:
    groups = YAML(typ="base").load(EXAMPLES / f"{kind}.yaml")
    return [
        Example(text, group.get("statement", ""), label)
        for group in groups
        for label in labels(kind)
        for text in group.get(label, ())
    ]


def labels(kind: Kind) -> tuple[str, ...]:
    return (*ANSWERS[kind][:-1], UNSURE) if kind == "stance" else ANSWERS[kind][:-1]


def head_name(kind: Kind) -> str:
    """Changes with the examples."""
    written = (EXAMPLES / f"{kind}.yaml").read_bytes().replace(b"\r\n", b"\n")
    return f"{kind}-{hashlib.sha256(_RECIPE + written).hexdigest()[:8]}"


def with_letters(text: str, statement: str) -> tuple[str, str]:
    """Puts X, Y and Z for the codes and names that both hold, as sharing a rare word passes for agreement."""
    shared = [value for value in dict.fromkeys(_VALUE.findall(statement)) if value.casefold() in text.casefold()]
    for value, letter in zip(shared, "XYZ", strict=False):
        whole = re.compile(rf"(?<![a-z0-9]){re.escape(value)}(?![a-z0-9])", re.IGNORECASE)
        text, statement = whole.sub(letter, text), whole.sub(letter, statement)
    return text, statement


@dataclass(frozen=True)
class Head:
    kind: Kind
    weights: Floats
    """A row for each feature, then one for the bias; a column for each label."""

    @classmethod
    def fit(cls, kind: Kind, features: Floats, given: list[str]) -> Self:
        mean, scale = features.mean(0), (features.std(0) + 1e-6) * np.sqrt(features.shape[1])
        scaled, wanted = (features - mean) / scale, np.equal.outer(given, labels(kind))

        def loss(flat: Floats) -> tuple[float, Floats]:
            weights = flat.reshape(-1, wanted.shape[1])
            slopes = weights[:-1]
            logs = log_softmax(scaled @ slopes + weights[-1], axis=1)
            errors = np.exp(logs) - wanted
            gradient = np.vstack([scaled.T @ errors + _PENALTY[kind] * slopes, errors.sum(0)])
            return float(_PENALTY[kind] * (slopes**2).sum() / 2 - logs[wanted].sum()), gradient.ravel()

        start = np.zeros((features.shape[1] + 1) * wanted.shape[1])
        found = minimize(loss, start, jac=True, method="L-BFGS-B").x.reshape(-1, wanted.shape[1])
        slopes = found[:-1] / scale[:, None]
        return cls(kind, np.vstack([slopes, found[-1] - mean @ slopes]))

    def probabilities(self, features: Floats) -> dict[str, float]:
        shares = softmax(features @ self.weights[:-1] + self.weights[-1])
        return dict(zip(labels(self.kind), map(float, shares), strict=True))
