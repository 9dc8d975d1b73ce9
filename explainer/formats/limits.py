"""How much input is read."""

from explainer.model.geometry import MAX_SIDE

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 5_000_000
MAX_PICTURE_PIXELS = 120_000_000
# A larger picture is scaled down to this before it is read.
READ_PIXELS = 5_000_000

FILE_TOO_LARGE = f"it is past the limit of {MAX_FILE_BYTES // 1_000_000} MB a file"
GRID_TOO_LARGE = f"the grid is past the limit of {MAX_SIDE}x{MAX_SIDE} cells"
