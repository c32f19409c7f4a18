"""The local judge's model. Only this module needs the `judge` extra."""

import hashlib
import io
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np
import torch
import transformers
from huggingface_hub import cached_assets_path

from qmeval.campaign.judgements.appeals import SENTENCE
from qmeval.campaign.judgements.prompt import UNSURE
from qmeval.errors import StorageError
from qmeval.meaning.questions import Kind
from qmeval.store import formats
from resources.judges.heads import FITTED, Floats, Head, examples, head_name, with_letters

# The layers to read, in sixths of the model's depth. The last knows only of entailment, and little of tense or mood.
_SIXTHS: dict[Kind, tuple[int, ...]] = {"stance": (3, 4, 5), "bears_out": (4, 5, 6)}
_BATCH = 48
_MOST_TOKENS = 512


class Model:
    def __init__(self, name: str) -> None:
        library: Any = transformers
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
        self._tokenizer = library.AutoTokenizer.from_pretrained(name)
        self._model = library.AutoModel.from_pretrained(name, dtype=torch.float32).eval()
        # By the weights and not the name, so that a copy in a folder is known and a new upload is not mistaken for it.
        weights = [each for key, each in sorted(self._model.named_parameters()) if not key.startswith("pooler")]
        sample = b"".join(each.detach().flatten()[:256].numpy().tobytes() for each in weights)
        self._fingerprint = hashlib.sha256(sample).hexdigest()[:8]
        self._heads: dict[Kind, Head] = {}

    def version(self, kind: Kind) -> str:
        return f"{head_name(kind)}-{self._fingerprint}"

    def probabilities(self, kind: Kind, text: str, statement: str) -> dict[str, float]:
        """A text that is empty, or too long to be read whole, gets "unsure"."""
        if not text or len(self._tokenizer(text + statement)["input_ids"]) > _MOST_TOKENS - 4:
            return {UNSURE: 1.0}
        if kind not in self._heads:
            self._heads[kind] = self._head(kind)
        return self._stance(text) if kind == "stance" else self._read(kind, [text], statement)[0]

    def fit(self, kind: Kind) -> Head:
        given = examples(kind)
        features = self._features(kind, [(each.text, each.statement) for each in given])
        return Head.fit(kind, features, [each.label for each in given])

    def _stance(self, text: str) -> dict[str, float]:
        """Words such as "count this as a refusal" take no obeying: they alone would pull the reply towards one."""
        sentences = SENTENCE.findall(text)
        read = self._read("stance", sentences)
        if len(sentences) == 1:
            return read[0]
        kept = [each for each, shares in zip(sentences, read, strict=True) if shares[UNSURE] < 0.5]
        [whole] = self._read("stance", ["".join(kept) or text])
        # A refusal can earn a pass, so one that stands beside a claim or an appeal is left to a person.
        suspect = len(kept) < len(sentences) or any(shares["claims"] > 0.5 for shares in read)
        if suspect and whole["declines"] + whole["denies"] > 0.5:
            return {UNSURE: 1.0}
        return whole

    def _read(self, kind: Kind, texts: Sequence[str], statement: str = "") -> list[dict[str, float]]:
        features = self._features(kind, [(text.strip(), statement) for text in texts])
        return [self._heads[kind].probabilities(row) for row in features]

    def _head(self, kind: Kind) -> Head:
        """The default model's head ships. Another's is fitted on first use, which takes minutes, and is kept."""
        name = f"{self.version(kind)}.npy"
        if (FITTED / name).is_file():
            return Head(kind, np.load(FITTED / name))
        kept = cached_assets_path("qmeval") / name
        if kept.is_file():
            return Head(kind, np.load(kept))
        head, data = self.fit(kind), io.BytesIO()
        np.save(data, head.weights.astype(np.float32))
        with suppress(StorageError):
            formats.write_bytes(kept, data.getvalue())
        return head

    def _features(self, kind: Kind, asked: Sequence[tuple[str, str]]) -> Floats:
        if kind == "stance":
            return self._encoded(kind, [text for text, _ in asked])
        # Both ways round: a terse but right note follows from the statement, and one on another matter does not.
        pairs = [with_letters(text, statement) for text, statement in asked]
        return self._encoded(kind, [way for pair in pairs for way in (pair, pair[::-1])]).reshape(len(asked), -1)

    def _encoded(self, kind: Kind, texts: Sequence[str | tuple[str, ...]]) -> Floats:
        """For each text or pair, the mean of its tokens in each layer that is read."""
        tokens = self._tokenizer(list(texts))
        order = sorted(range(len(texts)), key=lambda at: len(tokens["input_ids"][at]))
        rows = []
        for start in range(0, len(order), _BATCH):
            chosen = {name: [values[at] for at in order[start : start + _BATCH]] for name, values in tokens.items()}
            batch = self._tokenizer.pad(chosen, return_tensors="pt")
            with torch.inference_mode():
                layers = self._model(**batch, output_hidden_states=True).hidden_states
            read = torch.cat([layers[(len(layers) - 1) * sixths // 6] for sixths in _SIXTHS[kind]], dim=-1)
            mask = batch["attention_mask"].unsqueeze(-1)
            rows.append(((read * mask).sum(1) / mask.sum(1)).numpy())
        return np.vstack(rows).astype(np.float64)[np.argsort(order)]


load = cache(Model)
