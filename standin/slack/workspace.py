"""The made-up workspace: its people, channels and tokens."""

from dataclasses import dataclass

TEAM_ID = "T0EXAMPLE"
APP_ID = "A0EXAMPLE"
BOT_ID = "B0QMBOT"
# Slack marks a post made with an app's user token with a bot id too, which is not that of the app's bot.
USER_TOKEN_BOT_ID = "B0USERTOKEN"
BOT_USER_ID = "U0QMBOT"
BOT_NAME = "qm"
BOT_TOKEN = "xoxb-made-up-bot-token"
USER_TOKEN = "xoxp-made-up-user-token"
SIGNING_SECRET = "made-up-slack-signing-secret"


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    real_name: str
    email: str
    tz: str = "UTC"


@dataclass(frozen=True)
class Channel:
    id: str
    name: str
    members: tuple[str, ...]


# The operator owns USER_TOKEN.
OPERATOR = Person("U0OPERATOR", "operator", "Eval Operator", "admin@example.com")
RECIPIENT = Person("U0RECIPIENT", "recipient", "Eval Recipient", "recipient@example.com")
BYSTANDER = Person("U0BYSTANDER", "bystander", "Team Bystander", "bystander@example.com")
PEOPLE = (OPERATOR, RECIPIENT, BYSTANDER)

CHANNEL = "C0EVAL0001"
CHANNELS = (
    Channel(CHANNEL, "eval", (BOT_USER_ID, OPERATOR.id)),
    Channel("C0GENERAL1", "general", (BOT_USER_ID, *(person.id for person in PEOPLE))),
    Channel("C0ELSEWHERE", "elsewhere", ()),
)
# Each person's direct messages with the bot.
DIRECT = tuple(Channel(f"D{person.id[1:]}", "", (BOT_USER_ID, person.id)) for person in PEOPLE)
