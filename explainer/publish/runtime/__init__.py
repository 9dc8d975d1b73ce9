"""Builds the page that runs the engine in the browser. Its worker calls `explainer.browser`."""

from explainer.publish.runtime.page import SolvePage, solve_page

__all__ = ["SolvePage", "solve_page"]
