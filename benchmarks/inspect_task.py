"""Inspect AI's side, run in its own environment: a call to an in-process mock, and a look at the reply."""

from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import generate


def _answer(messages: Any, *_: Any) -> Any:
    output = ModelOutput.from_content("mockllm", f"Done. I will remind you about {messages[-1].text.split()[-1]}")
    # Without usage the mock counts tokens, and downloads a tokenizer to do so.
    output.usage = ModelUsage(input_tokens=1200, output_tokens=30, total_tokens=1230)
    return output


@task  # type: ignore[untyped-decorator]
def reminders(samples: int) -> Any:
    tickets = [f"OPS-{100_000 + number}" for number in range(samples)]
    return Task(
        dataset=[Sample(input=f"Remind me in exactly 20 minutes to check on {each}", target=each) for each in tickets],
        solver=generate(),
        scorer=includes(),
        model=get_model("mockllm/model", custom_outputs=_answer),
    )
