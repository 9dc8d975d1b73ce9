"""The page that runs the engine in the browser.

`page` and `packing` run when the site is built. `desk`, and all that it imports, runs in the
page's worker, where there is no compiled package.
"""

from explainer.publish.runtime.page import SolvePage, solve_page

__all__ = ["SolvePage", "solve_page"]
