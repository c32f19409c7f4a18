import json

import pytest

from qmeval.answers.asking import Target
from qmeval.answers.exchange import Exchange
from qmeval.answers.usage import Usage, billed_usage, read_usage
from qmeval.prices.price_list import Price, PriceList

PRICES = PriceList((Price(model="m", input=2, output=10, cache_read=0.2, cache_write=2.5),))
OPENAI = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
ANTHROPIC = {"input_tokens": 200, "output_tokens": 100}
UPSTREAM = {"cost": 0.0002, "cost_details": {"upstream_inference_cost": 0.004}}


def reporting(usage):
    return Exchange(200, json.dumps({"usage": usage}), 0)


@pytest.mark.parametrize(
    ("usage", "usd"),
    [
        (OPENAI, 0.003),
        (OPENAI | UPSTREAM, 0.0002),
        (OPENAI | UPSTREAM | {"is_byok": True}, 0.0042),
        (ANTHROPIC | UPSTREAM | {"is_byok": True, "cost": 0}, 0.004),
        (OPENAI | {"is_byok": True, "cost": 0.0002}, 0.003),
        (OPENAI | {"cost": {"request_cost": 0.005, "total_cost": 0.008}}, 0.008),
        (OPENAI | {"cost": "0.008"}, 0.008),
        (OPENAI | {"cost_in_usd_ticks": 80_000_000}, 0.008),
        (OPENAI | {"total_tokens": 1900}, 0.011),
        (OPENAI | {"total_tokens": None, "completion_tokens_details": {"reasoning_tokens": 800}}, 0.011),
        (OPENAI | {"completion_tokens_details": {"reasoning_tokens": 80}}, 0.003),
        (ANTHROPIC | {"total_tokens": 1100}, 0.0094),
        (OPENAI | {"prompt_tokens_details": {"cached_tokens": 800}, "cache_read_input_tokens": 800}, 0.00156),
        (OPENAI | {"prompt_cache_hit_tokens": 800, "prompt_cache_miss_tokens": 200}, 0.00156),
        (OPENAI | {"prompt_cache_hit_tokens": 800, "total_tokens": 1900}, 0.00956),
        (OPENAI | {"cached_tokens": 1000}, 0.0012),
        (OPENAI | {"cache_read_input_tokens": 800, "prompt_tokens": 200}, 0.00156),
        (OPENAI | {"cache_read_input_tokens": 500, "total_tokens": 1600}, 0.0031),
        (ANTHROPIC | {"cache_read_input_tokens": 100}, 0.00142),
        (ANTHROPIC | {"input_tokens": 1000, "input_tokens_details": {"cached_tokens": 800}}, 0.00156),
        (OPENAI | {"cache_creation_input_tokens": 800}, 0.0034),
        (OPENAI | {"prompt_tokens_details": {"cache_write_tokens": 800}}, 0.0034),
        (ANTHROPIC | {"cache_creation_input_tokens": 800}, 0.0034),
    ],
)
def test_each_token_is_billed_once_at_its_own_rate_unless_the_host_gives_the_bill(usage, usd):
    target = Target(provider="openai", protocol="openai", model="m")
    assert read_usage(reporting(usage)).usd(target, PRICES, "2027-01-01T00:00:00+00:00") == pytest.approx(usd)


@pytest.mark.parametrize("nothing", [0, None, True, "many", -1, float("nan"), 10**400])
def test_usage_with_no_count_is_unknown_and_not_free(nothing):
    assert read_usage(reporting(dict.fromkeys([*OPENAI, "cost"], nothing))) == Usage()


def test_a_try_that_broke_off_is_billed_too():
    tries = [Exchange(529, "busy", 0), reporting(OPENAI), reporting(OPENAI)]
    assert billed_usage(tries) == Usage(None, 2000, 200, 0, 0)
