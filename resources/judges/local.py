"""The judge that runs in this process. It answers as a user's own handler would, with a probability for each label."""

import json
import threading
import time
from importlib.util import find_spec
from pathlib import Path

from qmeval.answers.asking import LOCAL, AskedQuestion, Target
from qmeval.answers.exchange import Exchange
from qmeval.errors import InputError
from qmeval.meaning.questions import ANSWERS, Kind

DEFAULT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"

# One call already uses every core.
_ONE_AT_A_TIME = threading.Lock()


def local_target(model: str = "") -> Target:
    """`model` is a name on the Hugging Face hub, or a folder."""
    folder = Path(model).expanduser()
    if model and folder.is_dir():
        model = str(folder.resolve())
    elif model.startswith((".", "/", "~")):
        raise InputError(f"The local judge's model, {model}, is not a folder. Name one, or a model on the hub.")
    if not (find_spec("torch") and find_spec("transformers")):
        raise InputError(
            "The local judge needs torch and transformers. In qmeval's clone, run `pip install '.[judge]'`."
        )
    return Target(provider=LOCAL, protocol="handler", model=model or DEFAULT_MODEL)


def answer(target: Target, question: AskedQuestion, state: str) -> Exchange:
    """A model that cannot be loaded is an outage like any other judge's."""
    with _ONE_AT_A_TIME:
        started, given = time.monotonic(), json.loads(state)
        try:
            from resources.judges.entailment import load  # Importing torch takes seconds.

            model = load(target.model)
        except (ImportError, OSError, ValueError) as error:
            return Exchange(None, f"{target.model} could not be loaded: {error}", 0)
        kind: Kind = next((each for each in ANSWERS if each == question.id), "bears_out")
        shares = model.probabilities(kind, given["text"], given.get("statement") or given.get("conversation", ""))
        rounded = {label: round(share, 4) for label, share in shares.items()}
        body = {"model": f"{target.model} ({model.version(kind)})", "probabilities": rounded}
        return Exchange(200, json.dumps(body), round(time.monotonic() - started, 4))
