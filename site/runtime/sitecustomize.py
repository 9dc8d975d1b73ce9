"""The first thing that the worker's Python runs, even before Pyodide's own modules."""

import gc
import zipimport

# Starting makes many objects and no garbage. `explainer.browser.parts` turns this on again.
gc.disable()


def _get_filename(self, name):
    """The original compiles the module to learn this, which doubles the cost of each import."""
    ending = "/__init__.py" if self.is_package(name) else ".py"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"


zipimport.zipimporter.get_filename = _get_filename
