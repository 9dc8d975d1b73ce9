"""Where the shipped rules, lessons and page sources are."""

from pathlib import Path


def data_folder(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it at the top level."""
    package = Path(__file__).parent
    packed = package / "_data" / name
    return packed if packed.is_dir() else package.parent / name
