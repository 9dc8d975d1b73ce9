"""New puzzles, made to order. The same seed gives the same puzzles on any machine."""

from explainer.analysis.generating.puzzles import GaveUpError, generate

__all__ = ["GaveUpError", "generate"]
