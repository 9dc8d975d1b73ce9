"""How much input is read. The limit on a grid's size is `MAX_SIDE` in the model."""

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 5_000_000

FILE_TOO_LARGE = f"it is past the limit of {MAX_FILE_BYTES // 1_000_000} MB a file"
