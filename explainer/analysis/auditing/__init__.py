"""Is a puzzle sound, how hard is it, and what must a solver know? The same for a collection."""

from explainer.analysis.auditing.coverage import coverage_of
from explainer.analysis.auditing.gates import Gates, parse_difficulty
from explainer.analysis.auditing.grading import grade_of, tier_of
from explainer.analysis.auditing.puzzles import audit, audit_all, audit_and_trace

__all__ = [
    "Gates",
    "audit",
    "audit_all",
    "audit_and_trace",
    "coverage_of",
    "grade_of",
    "parse_difficulty",
    "tier_of",
]
