"""Tests come in two sizes: one that fits in CI, and with THOROUGH=1 a full one."""

import os

IS_THOROUGH = os.environ.get("THOROUGH") == "1"


def sized(quick, full):
    return full if IS_THOROUGH else quick
