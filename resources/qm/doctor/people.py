"""Checks of the real people that a campaign acts as or writes to."""

from resources.qm.database import Database
from resources.qm.doctor.finding import Finding
from resources.qm.org import find_people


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
