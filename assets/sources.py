"""The files that people edit. Nothing materialises them: a stage reads them, and its manifest holds their hashes."""

import dagster as dg

cases = dg.AssetSpec(
    "cases",
    group_name="campaign",
    kinds={"yaml"},
    description="The case files and their plugins, read again from where each campaign found them.",
)
prices = dg.AssetSpec(
    "prices",
    group_name="campaign",
    kinds={"yaml"},
    description="The built-in prices, with each campaign's own price file over them.",
)
