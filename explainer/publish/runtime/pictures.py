"""What a page adds to its own script, style sheet and settings in order to read pictures."""

from explainer.formats.limits import (
    FILE_TOO_LARGE,
    MAX_FILE_BYTES,
    MAX_PICTURE_PIXELS,
    READ_PIXELS,
)
from explainer.language.catalogue import say

PICTURE_SCRIPTS = tuple(f"picture/{name}.js" for name in ("decoding", "overlay", "reader"))
PICTURE_STYLES = "picture/picture.css"


def picture_settings() -> dict[str, object]:
    return {
        "largestFile": MAX_FILE_BYTES,
        "fileTooLarge": FILE_TOO_LARGE,
        "mostPixels": MAX_PICTURE_PIXELS,
        "tooManyPixels": str(say("scan.too_large", limit=MAX_PICTURE_PIXELS // 10**6)),
        "damaged": str(say("scan.damaged")),
        "readPixels": READ_PIXELS,
    }
