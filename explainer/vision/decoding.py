"""A picture file's bytes to pixels."""

from __future__ import annotations

import io
import math
import warnings

import numpy as np
from PIL import Image, ImageOps

from explainer.formats.limits import MAX_PICTURE_PIXELS, READ_PIXELS
from explainer.language.catalogue import say
from explainer.model.errors import InputError
from explainer.vision.pixels import Array, opaque

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def pixels_of(data: bytes) -> Array:
    """Upright, opaque and of a size that is quick to read. Of an animation, the first frame."""
    too_large = InputError(str(say("scan.too_large", limit=MAX_PICTURE_PIXELS // 10**6)))
    try:
        # Pillow warns of sizes that are refused here anyway, and of damage to EXIF data.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MAX_PICTURE_PIXELS:
                raise too_large
            return opaque(np.asarray(ImageOps.exif_transpose(_reduced(image))))
    except Image.DecompressionBombError:
        raise too_large from None
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError):
        raise InputError(str(say("scan.damaged"))) from None


def _reduced(image: Image.Image) -> Image.Image:
    scale = min(1, math.sqrt(READ_PIXELS / (image.width * image.height)))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft("RGB", size)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image.resize(size, Image.Resampling.HAMMING, reducing_gap=2)
