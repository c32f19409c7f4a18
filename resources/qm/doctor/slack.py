"""Checks of the real people that a campaign acts as or writes to, and of Slack."""

import re
from collections.abc import Iterator

from resources.qm.database import Database
from resources.qm.doctor.finding import Finding, from_error
from resources.qm.org import find_people
from resources.settings import Settings
from resources.slack import Slack, SlackError


def check_admin(db: Database, admin: str) -> Finding:
    admins = db.rows_if_present("select lower(principal_id) as id from admin_grants")
    if admin.lower() in {row["id"] for row in admins}:
        return Finding("admin", "ok", f"{admin} is an org admin.")
    remedy = "Only --as-admin needs one. For that, set QM_ACTOR to an org admin."
    return Finding("admin", "warning", f"{admin} is not among the org's admins.", remedy)


def check_account(db: Database, account: str, use: str) -> Finding:
    """A model acting as a person can list and delete that person's reminders in every scope."""
    reminders = db.rows_if_present(
        "select id from crons where lower(json->>'owner') = lower(%s) and json->>'enabled' is distinct from 'false'",
        [account],
    )
    notebook = db.rows_if_present(
        r"select body ~ '(?n)^\s*[^#\s]' as has_notes from memory_revisions"
        " where scope_id = %s order by seq desc limit 1",
        [f"personal:{account}"],
    )
    owned = [f"{len(reminders)} reminder{'s' * (len(reminders) > 1)}"] if reminders else []
    owned += ["notes"] if notebook and notebook[0]["has_notes"] else []
    if not owned:
        return Finding("account", "ok", f"{account} has no reminders or notes of its own.")
    detail = f"{account} has {' and '.join(owned)} of its own, which a model could read or change."
    return Finding("account", "warning", detail, f"Use an account kept for testing with {use}.")


def check_recipient(db: Database, recipient: str) -> Finding:
    people = find_people(db, recipient)
    if len(people) == 1:
        return Finding("recipient", "ok", f"Cases that notify will write to {people[0].name} ({people[0].id}).")
    matched = f"{len(people)} people" if people else "nobody"
    detail = f"QMEVAL_RECIPIENT matches {matched} in qm's directory."
    return Finding("recipient", "warning", detail, "Set it to the e-mail address of one test account in the workspace.")


_FIND_BOT_USER = "Set QM_BOT_USER_ID to the bot's user id (U...): in Slack, open its profile and copy the member ID."


def check_slack(settings: Settings, db: Database | None) -> Iterator[Finding]:
    with Slack(settings) as slack:
        account = slack.identity()
        if account.email:
            yield Finding("slack token", "ok", f"A user token of {account.name} ({account.email}).")
        else:
            remedy = "Add the user scopes users:read and users:read.email to the Slack app, and reinstall it."
            yield Finding("slack token", "warning", f"Slack does not tell the address of {account.name}.", remedy)
        bot = settings.require("QM_BOT_USER_ID", "to mention qm in Slack")
        yield (bot_finding := _check_bot(slack, bot))
        channel = settings.require("QM_SLACK_CHANNEL", "to name the Slack channel for trials")
        needed = {account.user_id: account.name} | ({bot: "qm's bot"} if bot_finding.status != "failed" else {})
        yield _check_members(slack, channel, needed)
    if db and account.email:
        yield check_account(db, account.email, "--surface slack")


def _check_bot(slack: Slack, bot: str) -> Finding:
    if not re.fullmatch(r"[UW][A-Z0-9]+", bot):
        kind = {"B": "a bot id", "A": "an app id"}.get(bot[0], "not a user id")
        detail = f"QM_BOT_USER_ID is {kind}, and qm would not see a message carrying it as a mention."
        return Finding("slack bot", "failed", detail, _FIND_BOT_USER)
    try:
        user = slack.user(bot)
    except SlackError as error:
        if error.code == "user_not_found":
            return Finding("slack bot", "failed", f"Slack has no user {bot}.", _FIND_BOT_USER)
        return _unchecked("slack bot", error)
    if not user.is_bot:
        return Finding("slack bot", "failed", f"{bot} is {user.name}, a person.", _FIND_BOT_USER)
    return Finding("slack bot", "ok", f"{bot} is the bot user {user.name}.")


def _check_members(slack: Slack, channel: str, needed: dict[str, str]) -> Finding:
    try:
        members = slack.members(channel)
    except SlackError as error:
        return _unchecked("slack channel", error)
    if absent := [name for user_id, name in needed.items() if user_id not in members]:
        detail = f"The channel {channel} lacks {' and '.join(absent)}."
        return Finding("slack channel", "failed", detail, "Invite them, or set QM_SLACK_CHANNEL to another channel.")
    return Finding(
        "slack channel", "ok", f"{channel} has {' and '.join(needed.values())} among {len(members)} members."
    )


def _unchecked(check: str, error: SlackError) -> Finding:
    """A token that may only post can still run trials."""
    return from_error(check, error, "warning" if error.code == "missing_scope" else "failed")
