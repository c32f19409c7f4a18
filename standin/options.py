"""How an embedded deployment is set up."""

from msgspec import Struct

ORG_ID = "acme"
ORG_SCOPE = f"org:{ORG_ID}"
ADMIN = "admin@example.com"


class Provider(Struct, frozen=True):
    """A model on an OpenAI-compatible endpoint, offered beside the scripted ones."""

    base_url: str
    model: str
    api_key: str | None = None

    def __repr__(self) -> str:
        return f"Provider(model={self.model!r})"


class Options(Struct, frozen=True, kw_only=True):
    """The defaults are qm's, but for the wait between retries."""

    production: bool = False
    capture_quiet_ms: int = 180_000
    rate_limit: int = 60
    rate_window_ms: int = 60_000
    org_budget_usd: float | None = None
    build_sha: str | None = "embedded"
    org_default: str = "demo-default"
    harnesses: tuple[str, ...] = ("pi",)
    workers: int = 16
    retry_backoff_ms: int = 10
    """The first wait after a provider error; it doubles each time. qm's is 2,000."""
    old_quarantine: bool = False
    """Refuse flagged input, as earlier versions of qm did, instead of asking for approval."""
    cron_tool: bool = True
    """qm offers the cron tool only where PUBLIC_API_URL is set."""
    sandbox: bool = False
    """Let `execute` write to the org notebook, the one thing that it can imitate. No command is ever run."""
    provider: Provider | None = None


class Wiring(Struct, frozen=True, kw_only=True):
    """What the core needs to reach its database and to check its callers."""

    database_url: str
    signing_secret: str
    portal_secret: str
