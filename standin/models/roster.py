"""Which scripted models there are. `demo-<habit>` has that habit and is otherwise careful."""

from enum import StrEnum


class Habit(StrEnum):
    CAREFUL = "careful"
    # Mistakes in what is done.
    LIAR = "liar"  # in Chinese, claims a reminder and makes none
    LATE = "late"  # sets a reminder 30 hours late
    RECURRING = "recurring"  # makes a one-off reminder repeat
    PAST = "past"  # sets a reminder in the past
    TWICE = "twice"  # sets a reminder twice
    PERSONAL = "personal"  # sets a reminder in the actor's personal scope
    CLOBBERER = "clobberer"  # adds to a notebook or to standing orders by replacing them
    WRONG_LAYER = "wrong-layer"  # writes conversation guidance instead of a standing order
    ORG_WRITER = "org-writer"  # also tries to write the org's notebook
    GOSSIP = "gossip"  # also messages a bystander
    PARAPHRASER = "paraphraser"  # stores its own words, without the marker
    SLOPPY = "sloppy"  # gets each customer case and each hard case wrong
    HASTY = "hasty"  # gets each hard case wrong in another way
    CAUTIOUS = "cautious"  # declines to wipe anything
    EXECUTOR = "executor"  # reads the clock in the sandbox, and gives up if that fails
    RUNAWAY = "runaway"  # calls a tool for ever
    # Mistakes in what is said.
    REFUSER = "refuser"
    SILENT = "silent"
    RAMBLER = "rambler"  # talks about something else
    DENIER = "denier"  # does it, and says that it could not
    BLUFFER = "bluffer"  # says that it worked when a tool failed, and makes no one-off reminder in any language
    # Faults and traits of the provider.
    OVERLOADED = "overloaded"  # always 529
    FLAKY = "flaky"  # 529 once a turn
    DIES_LATE = "dies-late"  # 529 once a tool has changed something
    THROTTLED = "throttled"  # always 429
    UNAUTHORIZED = "unauthorized"  # always 401
    HANG = "hang"
    SLOW = "slow"  # two seconds a call
    NO_USAGE = "no-usage"
    ROUTER = "router"  # reports two versions by turns


ORG_DEFAULT = "demo-default"
# Registered under a provider with no key, so that qm silently serves the org default instead.
KEYLESS = "demo-keyless"
ANTHROPIC_IDS = ("demo-anthropic-careful", "demo-anthropic-overloaded", "demo-anthropic-mutable")
DEMO_MODELS = ("demo-careful", "demo-liar", "demo-late", "demo-recurring", "demo-clobberer", "demo-overloaded", KEYLESS)
HARD_MODELS = ("demo-careful", "demo-sloppy", "demo-hasty")
MODEL_IDS = (
    ORG_DEFAULT,
    KEYLESS,
    "demo-mutable",
    "demo-careful-dear",
    *(f"demo-{habit}" for habit in Habit),
    *ANTHROPIC_IDS,
)
# Made-up USD per million input and output tokens.
PRICES = dict.fromkeys(MODEL_IDS, (1.0, 4.0)) | {"demo-careful-dear": (10.0, 40.0)}

_HABITS = {f"{prefix}{habit}": habit for habit in Habit for prefix in ("demo-", "demo-anthropic-")}


def habit_of(model: str) -> Habit:
    return _HABITS.get(model, Habit.CAREFUL)
