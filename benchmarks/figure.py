"""A measured value beside its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_most: float | None
    """None for a figure that is given for information."""
    basis: str = ""
    """The measurements that the value was worked out from."""

    @property
    def missed(self) -> bool:
        return self.at_most is not None and self.value > self.at_most

    def cells(self) -> tuple[str, str, str, str]:
        measured = f"{self.value:.3g} {self.unit}" if self.value < 1000 else f"{self.value:,.0f} {self.unit}"
        if self.at_most is None:
            return self.what, measured, "none", ""
        return self.what, measured, f"at most {self.at_most:.3g}", "MISSED" if self.missed else "held"
