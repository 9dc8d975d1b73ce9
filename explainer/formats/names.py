"""The names of the formats, apart from their readers so that `--help` stays quick."""

READ_FORMATS = (
    "grid",
    "art",
    "json",
    "puzzlink",
    "pzprv3",
    "pencilbox",
    "loopy",
    "loopy-save",
    "loopy-text",
    "penpa",
    "janko",
    "flat",
)
WRITE_FORMATS = ("grid", "art", "json", "puzzlink", "pzprv3", "loopy")
PRINT_FORMATS = ("svg", "sheet")
