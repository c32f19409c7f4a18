"""The versus assets, in order."""

from assets.versus.answers import answers
from assets.versus.grades import grades
from assets.versus.plans import plans
from assets.versus.scorecards import scorecards

GRAPH = [plans, answers, grades, scorecards]
