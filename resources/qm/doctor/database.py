"""Checks of the database: whose it is, what it holds and what we may do in it."""

from collections.abc import Iterator

from resources.qm.api import QmApi
from resources.qm.database import Database
from resources.qm.doctor.finding import Finding
from resources.qm.org import stored_org_id
from resources.qm.tables import TABLES
from resources.settings import Settings


def check_database(db: Database) -> Finding:
    (server,) = db.rows(
        "select current_database() as name, current_user as role, current_setting('server_version') as version,"
        " current_setting('transaction_read_only')::bool as read_only, to_regclass('runs') is not null as has_runs"
    )
    name = f"The database {server['name']}, reached through {db.route},"
    if not server["has_runs"]:
        remedy = "Name qm's own database (usually qm), and run qm with RUN_STORE and SESSION_STORE set to postgres."
        detail = f"{name} has no `runs` table that the role {server['role']} can see."
        return Finding("database", "failed", detail, remedy)
    if server["read_only"]:
        remedy = "Trials plant and remove rows: connect to the primary, as a role that may write."
        return Finding("database", "failed", f"{name} is read-only.", remedy)
    return Finding(
        "database", "ok", f"{name} is Postgres {server['version'].split()[0]}; the role is {server['role']}."
    )


def check_tables(db: Database) -> Iterator[Finding]:
    """One finding for the columns and one for the privileges."""
    present = db.rows(
        "select relname as name,"
        " array(select attname from pg_attribute where attrelid = c.oid and not attisdropped) as columns,"
        " array(select p from unnest(array['select', 'insert', 'update', 'delete']) p"
        "   where has_table_privilege(c.oid, p)) as privileges,"
        " array(select s.relname from pg_depend d join pg_class s on s.oid = d.objid"
        "   where d.refobjid = c.oid and d.deptype = 'a'"
        "   and case when s.relkind = 'S' then not has_sequence_privilege(s.oid, 'usage, update') end) as sequences,"
        " quote_ident(current_user) as role"
        " from pg_class c where relname = any(%s) and pg_table_is_visible(c.oid) order by 1",
        [list(TABLES)],
    )
    lost, grants = [], []
    for row in present:
        table = TABLES[row["name"]]
        lost += [f"{row['name']}.{column}" for column in table.columns if column not in row["columns"]]
        if lacking := [privilege for privilege in table.privileges if privilege not in row["privileges"]]:
            grants.append(f"GRANT {', '.join(lacking).upper()} ON {row['name']} TO {row['role']};")
        if "insert" in table.privileges:
            grants += [f"GRANT USAGE ON SEQUENCE {sequence} TO {row['role']};" for sequence in row["sequences"]]
    if lost:
        remedy = "This version of qm stores its state differently. Use a qmeval that supports it."
        yield Finding("tables", "failed", f"qm's tables lack {', '.join(lost)}.", remedy)
    else:
        later = sorted(TABLES.keys() - {row["name"] for row in present})
        note = f" qm creates the others on first use: {', '.join(later)}." if later else ""
        yield Finding(
            "tables", "ok", f"{len(present)} of {len(TABLES)} tables exist, with every column that qmeval reads.{note}"
        )
    if grants:
        yield Finding("privileges", "failed", "The database role lacks privileges.", f"Run: {' '.join(grants)}")
    else:
        yield Finding("privileges", "ok", "The role may read those tables, and write the ones that trials clean up.")


def check_org(settings: Settings, db: Database) -> Finding:
    stored = stored_org_id(db)
    if stored and settings.org_id and stored != settings.org_id:
        detail = f"The settings name the org {settings.org_id}, but the database belongs to {stored}."
        return Finding("org", "failed", detail, "Correct or remove ORG_ID and QM_ORG_ID, or name the right database.")
    if org := stored or settings.org_id:
        return Finding("org", "ok", f"The org is {org}.")
    return Finding(
        "org", "warning", "The org is unknown.", "Set ORG_ID to the orgId in the deployment's qm.config.jsonc."
    )


def check_pairing(settings: Settings, api: QmApi, db: Database) -> Finding:
    """With another deployment's database every turn would be paid for and none seen."""
    signature = api.leave_signature()
    found = db.rows_if_present("select count(*) as n from source_auth_replay where event_id = %s", [signature])
    if not found:
        return Finding("pairing", "skipped", "The database keeps no signatures, so it cannot be matched to the core.")
    if found[0]["n"]:
        return Finding("pairing", "ok", "The core writes to this database.")
    detail = f"The core at {settings.core_url} does not write to the database reached through {db.route}."
    return Finding("pairing", "failed", detail, "They belong to different deployments: correct one of the two.")
