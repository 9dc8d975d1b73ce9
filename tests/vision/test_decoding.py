import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageOps

from explainer.formats.limits import READ_PIXELS
from explainer.model.errors import InputError
from explainer.vision.decoding import pixels_of
from tests.vision.pictures import board, encoded

GREY = board().convert("L")
ORIENTATION = 0x0112


def assert_shows(data, image=GREY):
    assert abs(pixels_of(data) - np.asarray(image, int)[..., None]).mean() < 2


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "P"), ("PNG", "LA"), ("JPEG", "CMYK"), ("JPEG", "L"), ("WEBP", "RGB"), ("GIF", "L")],
)
def test_each_format(format, mode):
    assert_shows(encoded(GREY.convert(mode), format))


def test_sixteen_bits():
    assert_shows(encoded(Image.fromarray(np.asarray(GREY).astype(np.uint16) * 257)))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_exif_turns_it_upright(format):
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    assert_shows(encoded(GREY.rotate(90, expand=True), format, exif=exif))


@pytest.mark.parametrize("ink", ["black", "white"])
def test_transparent_paper_sets_off_the_ink(ink):
    image = Image.new("RGB", GREY.size, ink)
    image.putalpha(ImageOps.invert(GREY))
    assert_shows(encoded(image), GREY if ink == "black" else ImageOps.invert(GREY))


def test_fifty_megapixels_are_scaled_down():
    height, width, _ = pixels_of(encoded(Image.new("L", (8160, 6144)), "JPEG")).shape
    assert width * height == pytest.approx(READ_PIXELS, rel=0.01)


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_a_huge_picture_is_refused_by_its_header(side):
    data = encoded(GREY)
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(InputError, match="limit of 120 megapixels"):
        pixels_of(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF"])
@pytest.mark.parametrize("length", [14, 900])
def test_a_cut_file_is_refused(format, length):
    with pytest.raises(InputError, match="damaged"):
        pixels_of(encoded(GREY, format)[:length])
