"""The first thing that the worker's Python runs, even before Pyodide's own modules."""

import gc
import sys
import zipimport

# Starting makes many objects and no garbage. `explainer.browser.parts` turns this on again.
gc.disable()


def _get_filename(self, name):
    """The original compiles the module to learn this, which doubles the cost of each import."""
    ending = "/__init__.py" if self.is_package(name) else ".py"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"


zipimport.zipimporter.get_filename = _get_filename


def _skip_the_event_loop():
    # Pyodide's snapshots expect these to have been fetched from JavaScript, as its loop does.
    from pyodide_js._api import scheduleCallback

    _stand_ins["pyodide.webloop"].scheduleCallback = scheduleCallback
    del sys.modules["asyncio"]


# The engine awaits nothing, and asyncio is over a quarter of Pyodide's start.
_stand_ins = {name: type(sys)(name) for name in ("asyncio", "pyodide.webloop")}
_stand_ins["pyodide.webloop"]._initialize_event_loop = _skip_the_event_loop
sys.modules.update(_stand_ins)
