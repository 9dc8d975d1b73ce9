"""Is a puzzle sound, how hard is it, and what must a solver know?"""

from explainer.analysis.auditing.grading import difficulty_of, finishes, grade_of, tier_of
from explainer.analysis.auditing.puzzles import audit, audit_all, audit_and_trace

__all__ = [
    "audit",
    "audit_all",
    "audit_and_trace",
    "difficulty_of",
    "finishes",
    "grade_of",
    "tier_of",
]
