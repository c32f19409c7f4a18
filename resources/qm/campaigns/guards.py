"""What must be settled before a campaign's first turn."""

from qmeval.campaign.records.plan import Plan
from qmeval.errors import InputError
from resources.qm.org import find_people
from resources.qm.pins import scope_id
from resources.qm.state.reader import Lookup
from resources.qm.trials.link import Link
from resources.qm.trials.script import Cast, Scripts
from resources.settings import Settings

_CHANNEL = (
    "select channel_id, name from directory_channels"
    " where org_id = %(org)s and ('#' || name_lc = lower(%(name)s) or lower(channel_id) = lower(%(name)s))"
)
_SIGNS_OF_A_SCOPE = tuple(
    Lookup(table, f"select 1 as found from {table} where {condition} limit 1")
    for table, condition in (
        ("sessions", "scope_id = %(scope)s"),
        ("memory_revisions", "scope_id = %(scope)s"),
        ("soul_configs", "id = %(scope)s"),
        ("base_model_configs", "id = %(scope)s"),
        ("channel_policy", "org_id = %(org)s and container = %(container)s"),
    )
)


def is_this_deployment(plan: Plan, settings: Settings) -> bool:
    same_org = not (plan.deployment.org and settings.org_id) or plan.deployment.org == settings.org_id
    return plan.deployment.name == settings.deployment_name and same_org


def refuse_unsafe(plan: Plan, settings: Settings) -> None:
    """Needs no connection."""
    options = plan.options
    if not is_this_deployment(plan, settings):
        raise InputError(
            f"Campaign {plan.campaign} was planned for the deployment {plan.deployment.name}, and the settings name "
            f"{settings.deployment_name}. Use that deployment's settings, or start a new campaign. If only its address "
            f"has changed, set QMEVAL_DEPLOYMENT={plan.deployment.name}."
        )
    scripts = Scripts(plan)
    notifying = scripts.naming_recipient | {case.id for case in scripts.cases.values() if "notifies" in case.risk}
    if (planned := notifying & {slot.case for slot in plan.slots}) and not (options.recipient or settings.recipient):
        raise InputError(
            f"A real person would get a message from {', '.join(sorted(planned))}. "
            "Set QMEVAL_RECIPIENT to a test recipient who expects that."
        )
    if options.as_admin and not settings.admin:
        raise InputError("--as-admin needs an org admin to act as. Set QM_ACTOR to one.")
    for flag, ref in (("--scope", options.scope), ("--copy-of", options.copy_of)):
        if ref and not scope_id(ref).startswith(("channel:", "group:")):
            raise InputError(f"{flag} {ref} is not a channel or a group. Trials never run in a person's DMs.")
    if options.copy_of == "":
        raise InputError("--copy-of is empty. Give a channel's id, such as C0123ABCD.")
    if options.copy_of and options.scope:
        raise InputError("--copy-of tests a private copy of a scope, and --scope the real one. Give only one of them.")
    if options.copy_of and _uses_slack(plan):
        raise InputError("--copy-of needs --surface web, since a trial on Slack runs in QM_SLACK_CHANNEL itself.")
    if _uses_slack(plan):
        for name in ("QM_SLACK_USER_TOKEN", "QM_SLACK_CHANNEL", "QM_BOT_USER_ID"):
            settings.require(name, "for --surface slack")
        if options.scope and scope_id(options.scope) != f"channel:{settings.slack_channel}":
            raise InputError("On Slack the scope is QM_SLACK_CHANNEL's. Leave --scope out, or name that channel.")


def find_cast(link: Link, plan: Plan, scripts: Scripts) -> Cast:
    settings, options = link.settings, plan.options
    recipient = options.recipient or settings.recipient
    slack_actor = _slack_actor(link) if _uses_slack(plan) else ""
    if options.as_admin:
        for account in filter(None, {settings.admin, slack_actor}):
            _require_admin(link, account)
    if options.copy_of:
        _require_scope(link, scope_id(options.copy_of))
    needs_recipient = any(slot.case in scripts.naming_recipient for slot in plan.slots)
    return Cast(
        org=link.org,
        admin=settings.admin or "",
        slack_actor=slack_actor,
        slack_channel=settings.slack_channel or "",
        recipients=_names_of(link, recipient) if recipient and needs_recipient else (),
    )


def _uses_slack(plan: Plan) -> bool:
    return any(slot.surface == "slack" for slot in plan.slots)


def _slack_actor(link: Link) -> str:
    """qm knows a Slack user by e-mail address, where it can read that."""
    account = link.slack.identity()
    known = find_people(link.db, account.user_id)
    return known[0].id if known else (account.email or "").lower() or account.user_id


def _require_scope(link: Link, scope: str) -> None:
    """A copy of a mistyped scope would be empty, and would pass for a test of the real one."""
    params = {"org": link.org, "scope": scope, "container": scope.partition(":")[2]}
    if not any(link.reader.read(_SIGNS_OF_A_SCOPE, params).values()):
        raise InputError(
            f"qm has no conversation, notebook, guidance, standing order or pin in {scope}, so there is nothing to "
            "copy. Give --copy-of the channel's id, such as C0123ABCD, in the letter case that qm shows."
        )


def _require_admin(link: Link, account: str) -> None:
    """Without the grant the org-notebook check could not fail, and would still be shown as passed."""
    stored = link.db.rows_if_present("select principal_id from admin_grants where scope_id = %s", [f"org:{link.org}"])
    seeded = [grant.strip().rpartition(":")[0] for grant in (link.settings.value("ADMIN_GRANTS") or "").split(",")]
    if account.lower() not in {name.lower() for name in [row["principal_id"] for row in stored] or seeded}:
        raise InputError(f"--as-admin would act as {account}, whom qm does not know as an admin of {link.org}.")


def _names_of(link: Link, recipient: str) -> tuple[str, ...]:
    """qm would take a part of a name and pick somebody, so the recipient must be exactly one entry of its directory."""
    people = find_people(link.db, recipient)
    found = [(person.id, person.name, person.slack_id) for person in people] or [
        (row["channel_id"], row["name"], f"#{row['name']}")
        for row in link.db.rows_if_present(_CHANNEL, {"org": link.org, "name": recipient})
    ]
    if len(found) != 1:
        raise InputError(
            f"The test recipient {recipient!r} matches {len(found) or 'no'} people or channels in qm's directory. "
            "Set QMEVAL_RECIPIENT to one person's e-mail address."
        )
    return tuple(dict.fromkeys(filter(None, (recipient, *found[0]))))
