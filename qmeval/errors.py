"""The errors that users see. The command prints the message, with no traceback, and exits with `exit_code`.

QmevalError              2
├── InputError           2  a file, flag or setting is wrong
│   └── NewerFormatError 2  a stored file was written by a later qmeval
├── UnreachableError     2  qm, its database, Slack or a provider cannot be used as set up
├── StorageError         2  the results folder cannot be written, or is in use
└── DamagedEvidenceError 1  sealed evidence was edited, cut or lost
"""


class QmevalError(Exception):
    """Says what is wrong, where, and what to do next."""

    exit_code = 2


class InputError(QmevalError):
    """A file, flag or setting is wrong."""


class NewerFormatError(InputError):
    """A stored file has a format version that this qmeval does not know."""


class UnreachableError(QmevalError):
    """An outside service cannot be used as set up. Never a model's failure."""


class StorageError(QmevalError):
    """The results folder cannot be written, or another process holds it."""


class DamagedEvidenceError(QmevalError):
    """Sealed evidence does not match its seal."""

    exit_code = 1
