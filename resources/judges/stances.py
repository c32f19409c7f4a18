"""The local judge's head for replies: a few small networks that each learn which of the model's tokens to weigh.

One clause decides what a reply says of the work, and the mean of all its tokens would drown that clause.
"""

import random
from collections.abc import Sequence
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from resources.judges.heads import Floats
from resources.judges.lessons import Lesson, labels
from resources.judges.sentences import Read

_STANCES = labels("stance")
_MEMBERS, _GLANCES, _WIDTH = 3, 4, 20
_EPOCHS, _BATCH, _RATE = 12, 32, 1.5e-3
_SMOOTHING = 0.05
# Smoothed labels and dropout leave the scores too modest, so they are scaled to fit replies that were held out.
_SHARPNESS = 3.0
_NO_LABEL = -100


class StanceHead(nn.Module):
    def __init__(self, features: int, labels: Sequence[str]) -> None:
        super().__init__()
        self.labels = labels
        self.mean = nn.Parameter(torch.zeros(features), requires_grad=False)
        self.scale = nn.Parameter(torch.ones(features), requires_grad=False)
        self.hidden = nn.Linear(features, _MEMBERS * _GLANCES * _WIDTH)
        self.attention = nn.ModuleList(nn.Linear(_GLANCES * _WIDTH, _GLANCES) for _ in range(_MEMBERS))
        self.output = nn.ModuleList(nn.Linear(_GLANCES * _WIDTH, len(labels) + 1) for _ in range(_MEMBERS))

    @classmethod
    def of(cls, weights: Floats, features: int, labels: Sequence[str] = _STANCES) -> Self:
        head = cls(features, labels)
        nn.utils.vector_to_parameters(torch.tensor(weights, dtype=torch.float32), head.parameters())
        head.eval()
        return head

    @property
    def weights(self) -> Floats:
        return np.asarray(nn.utils.parameters_to_vector(self.parameters()).detach().half())

    def forward(self, texts: Sequence[Tensor]) -> Tensor:
        """By member and text, a score for each label and then one for an appeal."""
        tokens = (pad_sequence(list(texts), batch_first=True) - self.mean) / self.scale
        present = torch.arange(tokens.shape[1]) < torch.tensor([len(each) for each in texts])[:, None]
        hidden = functional.gelu(self.hidden(functional.dropout1d(tokens.mT, 0.3, self.training).mT))
        scores = []
        for own, attention, output in zip(hidden.chunk(_MEMBERS, -1), self.attention, self.output, strict=True):
            weighed = present & (torch.rand(present.shape) > 0.3) if self.training else present
            shares = attention(own).masked_fill(~weighed[..., None], -1e4).softmax(1)
            pooled = (torch.unflatten(own, -1, (_GLANCES, _WIDTH)) * shares[..., None]).sum(1).flatten(1)
            scores.append(output(functional.dropout(pooled, 0.2, self.training)))
        return torch.stack(scores)

    def read(self, texts: Sequence[Tensor]) -> list[Read]:
        return [
            Read(
                dict(zip(self.labels, (row[:-1] * _SHARPNESS).softmax(0).tolist(), strict=True)),
                row[-1].sigmoid().item(),
            )
            for row in self(texts).detach().mean(0)
        ]

    @classmethod
    def fit(
        cls,
        texts: Sequence[Tensor],
        lessons: Sequence[Lesson],
        labels: Sequence[str] = _STANCES,
        start: Self | None = None,
    ) -> Self:
        """`start` is a head over the first of these features, from which this one takes what it has learnt of them."""
        wanted = torch.tensor([labels.index(each.label) if each.label else _NO_LABEL for each in lessons])
        appeals = torch.tensor([float(each.appeal) for each in lessons])
        chance, sample = random.Random(0), torch.cat(list(texts[::5])).float()
        with torch.random.fork_rng():
            torch.manual_seed(0)
            head = cls(sample.shape[1], labels)
            head.mean.data, head.scale.data = sample.mean(0), sample.std(0) + 1e-3
            if start:
                head.hidden.weight.data[:, : start.hidden.in_features] = start.hidden.weight.data
                head.hidden.bias.data = start.hidden.bias.data.clone()
            batches = [batch for _ in range(_EPOCHS) for batch in _batches(texts, chance)]
            optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.1)
            schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=len(batches), pct_start=0.1)
            for batch in batches:
                optimiser.zero_grad()
                scores = head([texts[at] for at in batch])
                torch.autograd.backward([_loss(each, wanted[batch], appeals[batch]) for each in scores])
                optimiser.step()
                schedule.step()
        head.eval()
        return head


def _loss(scores: Tensor, wanted: Tensor, appeals: Tensor) -> Tensor:
    stance = functional.cross_entropy(
        scores[:, :-1], wanted, ignore_index=_NO_LABEL, reduction="none", label_smoothing=_SMOOTHING
    )
    return stance.mean() + functional.binary_cross_entropy_with_logits(scores[:, -1], appeals)


def _batches(texts: Sequence[Tensor], chance: random.Random) -> list[list[int]]:
    """Texts of about one length go together, so that little time goes into padding."""
    order = sorted(range(len(texts)), key=lambda at: len(texts[at]) + 6 * chance.random())
    batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
    return chance.sample(batches, len(batches))
