"""The words for places and corner notes, which sentences and views must share."""

DIRECTIONS = {
    "N": "top",
    "E": "right",
    "S": "bottom",
    "W": "left",
    "NW": "top left",
    "NE": "top right",
    "SE": "bottom right",
    "SW": "bottom left",
}
# In the order of `Cell.sides`.
SIDE_NAMES = ("top", "right", "bottom", "left")
COUNTS = {
    "0": "no line",
    "1": "exactly one line",
    "2": "two lines",
    "01": "at most one line",
    "12": "at least one line",
    "02": "two lines or none",
}
# Past this many, a list is a count, and the picture shows which.
MOST_LISTED = 8
