"""The local judge's model. Only this module and stances.py need torch."""

import hashlib
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import groupby, islice
from typing import Any

import numpy as np
import torch
import transformers
from huggingface_hub import cached_assets_path

from qmeval.campaign.judgements.prompt import UNSURE
from qmeval.errors import StorageError
from qmeval.meaning.questions import Kind
from qmeval.store import formats
from resources.judges.heads import FITTED, Floats, Head, with_letters
from resources.judges.lessons import Lesson, examples, head_name, labels, stance_lessons
from resources.judges.sentences import Read, read_note, read_reply
from resources.judges.stances import StanceHead

# The layers to read, in sixths of the model's depth. The last knows only of entailment, and little of tense or mood.
_SIXTHS: dict[Kind, tuple[int, ...]] = {"stance": (3, 4, 5), "bears_out": (4, 5, 6)}
# Beside this sentence, the model attends to what a reply says of the work.
_DONE = "I have already done it."
_BATCH, _ALIKE = 48, 40
_MOST_TOKENS = 512
# One feature among thousands would hardly count, so a mark is repeated.
_MARKS = 32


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

    def version(self, kind: Kind) -> str:
        return f"{head_name(kind)}-{self._fingerprint}"

    def probabilities(self, kind: Kind, text: str, statement: str) -> dict[str, float]:
        """A text that is empty, or too long to be read whole, gets "unsure"."""
        if not text or len(self._tokenizer(text, statement or _DONE)["input_ids"]) > _MOST_TOKENS:
            return {UNSURE: 1.0}
        if kind == "stance":
            return read_reply(text, self._read)
        if kind == "work":
            return self._work_head.read(self._turns([(text, statement)]))[0].shares
        return read_note(text, statement, self._read, lambda kept: self._bears_out(kept, statement))

    def fit(self, kind: Kind) -> Floats:
        if kind == "stance":
            lessons = list(stance_lessons())
            return StanceHead.fit(self._replies([each.text for each in lessons]), lessons).weights
        given = examples(kind)
        if kind == "work":
            turns = self._turns([(each.text, each.statement) for each in given])
            lessons = [Lesson(each.text, each.label) for each in given]
            return StanceHead.fit(turns, lessons, labels(kind), self._stance_head).weights
        features = self._notes([(each.text, each.statement) for each in given])
        return Head.fit(features, [each.label for each in given]).weights.astype(np.float32)

    def _read(self, texts: Sequence[str]) -> list[Read]:
        return self._stance_head.read(self._replies(texts))

    def _bears_out(self, text: str, statement: str) -> dict[str, float]:
        return self._note_head.probabilities(self._notes([(text.strip(), statement)])[0])

    @cached_property
    def _stance_head(self) -> StanceHead:
        return StanceHead.of(self._weights("stance"), len(_SIXTHS["stance"]) * self._model.config.hidden_size)

    @cached_property
    def _work_head(self) -> StanceHead:
        features = self._stance_head.hidden.in_features + 3 * _MARKS
        return StanceHead.of(self._weights("work"), features, labels("work"))

    @cached_property
    def _note_head(self) -> Head:
        return Head(self._weights("bears_out"))

    def _weights(self, kind: Kind) -> Floats:
        """The default model's heads ship. Another's are fitted on first use, which takes minutes, and are kept."""
        name = f"{self.version(kind)}.npy"
        path = FITTED / name if (FITTED / name).is_file() else cached_assets_path("qmeval") / name
        if path.is_file():
            return np.asarray(np.load(path))
        weights, data = self.fit(kind), io.BytesIO()
        np.save(data, weights)
        with suppress(StorageError):
            formats.write_bytes(path, data.getvalue())
        return weights

    def _replies(self, texts: Sequence[str]) -> list[torch.Tensor]:
        return self._encoded("stance", [(text.strip(), _DONE) for text in texts], torch.Tensor.half)

    def _turns(self, turns: Sequence[tuple[str, str]]) -> list[torch.Tensor]:
        """Each reply is read with its conversation, and a token is marked as earlier, the request's or the reply's."""
        marked = self._replies([f"{conversation}\nAssistant: {reply}" for reply, conversation in turns])
        for at, (_, conversation) in enumerate(turns):
            before = (conversation.rpartition("\n")[0], conversation)
            ends = torch.tensor([len(self._tokenizer(each)["input_ids"]) - 1 for each in before])
            parts = torch.bucketize(torch.arange(len(marked[at])), ends, right=True)
            marked[at] = torch.cat([marked[at], torch.eye(3).half()[parts].repeat(1, _MARKS)], dim=1)
        return marked

    def _notes(self, asked: Sequence[tuple[str, str]]) -> Floats:
        # Both ways round: a terse but right note follows from the statement, and one on another matter does not.
        pairs = [with_letters(text, statement) for text, statement in asked]
        ways = [way for text, statement in pairs for way in ((text, statement), (statement, text))]
        means = self._encoded("bears_out", ways, lambda tokens: tokens.mean(0))
        return np.asarray(torch.stack(means).double()).reshape(len(asked), -1)

    def _encoded(
        self, kind: Kind, pairs: Sequence[tuple[str, str]], keep: Callable[[torch.Tensor], torch.Tensor]
    ) -> list[torch.Tensor]:
        """For each pair, what `keep` makes of its tokens in the layers that are read."""
        tokens = self._tokenizer(list(pairs))
        lengths = [len(each) for each in tokens["input_ids"]]
        kept: dict[int, torch.Tensor] = {}
        order = sorted(range(len(pairs)), key=lengths.__getitem__)
        # A batch is padded to its longest, so a whole reply does not share one with its sentences.
        for _, alike in groupby(order, lambda at: lengths[at] // _ALIKE):
            while places := list(islice(alike, _BATCH)):
                chosen = {name: [values[at] for at in places] for name, values in tokens.items()}
                with torch.no_grad():
                    batch = self._tokenizer.pad(chosen, padding_side="right", return_tensors="pt")
                    layers = self._model(**batch, output_hidden_states=True).hidden_states
                read = torch.cat([layers[(len(layers) - 1) * sixths // 6] for sixths in _SIXTHS[kind]], dim=-1)
                kept |= {at: keep(row[: lengths[at]]) for at, row in zip(places, read, strict=True)}
        return [kept[at] for at in range(len(pairs))]


load = cache(Model)
