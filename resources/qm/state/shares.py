"""Files, skills, deployments and crons that a model shared or moved for a real account."""

from resources.qm.state.kind import Kind, Undoing


class Shares(Kind):
    def doubts(self, trial: Undoing) -> list[str]:
        """A grant has no date, so nothing shows that the account had not made the same one before."""
        by = trial.seen.by
        done = (call.result for call in by.calls if call.tool == "share" and "target" in call.result)
        return [
            f"The model shared or moved {each['type']} {each['id']} to {each['target']} as {by.place.actor}. "
            "Ask its owner, and take that back in qm unless it was so before."
            for each in done
            if by.place.real_account and each["id"] not in trial.seen.crons.ours
        ]
