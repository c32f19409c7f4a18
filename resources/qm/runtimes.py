"""Which models and harnesses a deployment can run."""

from typing import Any
from urllib.parse import urlencode

import msgspec

from resources.qm.api import QmApi
from resources.qm.database import Database


class Provider(msgspec.Struct, frozen=True):
    """A custom provider. Its key is never read."""

    id: str
    models: tuple[str, ...]
    has_key: bool


class Runtimes(msgspec.Struct, frozen=True, kw_only=True):
    """None stands for "qm does not tell"."""

    default_model: str | None = None
    default_harness: str | None = None
    harnesses: tuple[str, ...] | None = None
    providers: tuple[Provider, ...] = ()
    offered: dict[str, tuple[str, ...]] = {}
    """By harness, the models in qm's picker: built-in ones only if they have a key. Others may run as well."""
    keyless: tuple[str, ...] = ()
    """Built-in models whose provider has no key under the deployment's own harness."""

    def provider_of(self, model: str) -> Provider | None:
        return next((provider for provider in self.providers if model in provider.models), None)


def runtime_config(api: QmApi, principal: str) -> dict[str, Any]:
    """qm tells anyone the runtime of their own personal scope, on the signature alone and in production too."""
    query = urlencode({"principalId": principal, "scopeId": f"personal:{principal}"})
    return api.request("GET", f"/v1/runtime-config?{query}").body


def read_runtimes(api: QmApi, db: Database) -> Runtimes:
    providers = _providers(db)
    config = runtime_config(api, "system:qmeval")
    if "orgDefault" not in config:
        return _stored_runtimes(db, providers)
    offered = {harness: tuple(models) for harness, models in config.get("modelsByHarness", {}).items()}
    # This list is the same picker before the models without a key are taken out.
    surface = api.request("GET", "/v1/surface-config").body
    with_key = offered.get(surface.get("harnessId"))
    return Runtimes(
        default_model=config["orgDefault"].get("modelId"),
        default_harness=config["orgDefault"].get("harnessId"),
        harnesses=tuple(config["approvedHarnesses"]),
        providers=providers,
        offered=offered,
        keyless=() if with_key is None else tuple(m for m in surface.get("webuiModels", ()) if m not in with_key),
    )


def _providers(db: Database) -> tuple[Provider, ...]:
    found = db.rows_if_present(
        "select id, jsonb_path_query_array(json, '$.models[*].id') as models, json->>'apiKeyEnc' is not null as has_key"
        " from custom_model_providers where json->>'disabled' is distinct from 'true' order by id"
    )
    return msgspec.convert(found, tuple[Provider, ...])


def _stored_runtimes(db: Database, providers: tuple[Provider, ...]) -> Runtimes:
    """What an admin has set. The deployment's own defaults are in qm's environment, which we cannot see."""
    pins = db.rows_if_present("select json from base_model_configs where id like 'org:%'")
    approved = db.rows_if_present("select json->'ids' as ids from approved_harness_configs where id like 'org:%'")
    default = pins[0]["json"] if pins else {}
    return Runtimes(
        default_model=default.get("modelId"),
        default_harness=default.get("harnessId"),
        harnesses=tuple(approved[0]["ids"]) if approved else None,
        providers=providers,
    )
