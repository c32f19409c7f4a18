"""Where the watch lists are."""

from pathlib import Path

from pipeline.terminal.console import note, warn
from qmeval.errors import InputError
from qmeval.watches.selection import check_watch_file
from qmeval.watches.watch_list import FILE_NAME, read_scan_watches
from qmeval.wording import listed
from resources.local_settings import local_setting


def watch_file(folder: Path = Path()) -> Path | None:
    """QMEVAL_WATCH, else `./watch.yaml` if there is one."""
    named = local_setting("QMEVAL_WATCH", folder) or (FILE_NAME if (folder / FILE_NAME).exists() else None)
    return (folder / Path(named).expanduser()).absolute() if named else None


def describe_watches() -> None:
    """Says what will be spent from now on. A broken file is no reason to keep the UI down."""
    if (path := watch_file()) is None:
        note(f"There is no {FILE_NAME} here, so no campaign starts by itself.", style="dim")
        return
    try:
        watches = check_watch_file(path)
    except InputError as error:
        warn(f"{error}\nNothing is watched until that is mended. The file is read again on every tick.")
        return
    for scans in read_scan_watches(path):
        where = "channels and direct messages" if scans.dms else "channels"
        note(f"{scans.name} scans real turns in {listed(scans.scopes) or where}, at {scans.schedule}.", style="dim")
    for watch in watches:
        models = listed([*watch.models, *["the org's default"] * watch.follows_default])
        cost = "" if watch.daily_cost_usd is None else f" and ${watch.daily_cost_usd:g}"
        note(f"{watch.name} watches {models}, within {watch.daily_turns:,} turns{cost} a day.", style="dim")
        if not watch.schedule:
            warn(f"{watch.name} has no `schedule`, so a new version that no signal shows will go unnoticed.")
