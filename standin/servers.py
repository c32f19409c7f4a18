"""The child process that holds the embedded deployment's servers. Each order from the parent starts the core anew."""

import os
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import msgspec

from standin.child import Parent
from standin.core.server import running_core
from standin.core.services import Services
from standin.core.state.runtimes import Price, ProviderSpec
from standin.models.roster import KEYLESS, MODEL_IDS, PRICES
from standin.models.server import scripted_models
from standin.options import ADMIN, ORG_SCOPE, Options, Wiring
from standin.slack.server import slack_stand_in
from standin.tracker import task_tracker


def _register(services: Services, models_url: str, mcp_url: str) -> None:
    """What an operator does once, through the admin API."""
    options = services.options
    keyed = dict.fromkeys(model for model in (*MODEL_IDS, options.org_default) if model != KEYLESS)
    for slug, models, key in (("scripted", list(keyed), "made-up-key"), ("scripted-keyless", [KEYLESS], None)):
        prices = [Price(model, *PRICES.get(model, ())) for model in models]
        services.runtimes.register(slug, ProviderSpec(slug, "openai", f"{models_url}/v1", prices, key), ADMIN)
    if provider := options.provider:
        # An empty key, not none: a local endpoint needs no key, and a keyless model would be replaced by the default.
        spec = ProviderSpec("endpoint", "openai", provider.base_url, [Price(provider.model)], provider.api_key or "")
        services.runtimes.register("endpoint", spec, ADMIN)
    if options.harnesses != ("pi",):
        services.database.put("approved_harness_configs", ORG_SCOPE, {"scopeId": ORG_SCOPE, "ids": options.harnesses})
    services.mcp_servers.register("tracker", mcp_url, ADMIN)


def main() -> None:
    parent = Parent()
    keys: dict[str, str] = {}
    port = 0
    with scripted_models() as models, slack_stand_in() as slack, task_tracker() as tracker, ExitStack() as core:
        while (order := parent.next_order()) is not None:
            core.close()
            options, wiring = msgspec.convert(order, tuple[Options, Wiring])
            services = core.enter_context(closing(Services(options, wiring, keys)))
            _register(services, models.url, tracker.mcp_url)
            core_url = core.enter_context(running_core(services, slack.api_url, port))
            port = urlsplit(core_url).port or 0
            slack.events_url = f"{core_url}/slack/events"
            parent.answer({"core": core_url, "models": models.url, "slack": slack.url, "tracker": tracker.url})
        # Nothing here outlasts the database, and a tidy exit would wait for model calls that hang.
        os._exit(0)


if __name__ == "__main__":
    main()
