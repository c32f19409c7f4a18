"""Runs a Python file that a user wrote: a check, a rule or a compile step."""

import hashlib
import sys
import traceback
from pathlib import Path
from types import ModuleType


def run_python(path: Path, code: str) -> ModuleType:
    """Raises whatever the code does."""
    module = ModuleType(f"qmeval_plugin_{hashlib.sha256(code.encode()).hexdigest()[:16]}")
    module.__file__ = str(path)
    # pydantic and dataclasses look the module up by name to resolve annotations.
    sys.modules[module.__name__] = module
    # Not imported: __pycache__ would miss an edit of the same size within the same second.
    exec(compile(code, path, "exec", dont_inherit=True), vars(module))
    return module


def failing_line(error: BaseException, path: Path) -> int | None:
    """The last line of this file that the error came through."""
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return error.lineno
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    return lines[-1] if lines else None
