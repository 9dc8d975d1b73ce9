"""The one kind of error that users are shown."""


class InputError(ValueError):
    """Input that cannot be used. The message is one line and names the cause."""


def located(source: str | None, line: int | None, cause: str) -> str:
    """Put the file and line, where known, in front of a cause."""
    where = [part for part in (source, f"line {line}" if line else None) if part]
    return f"{', '.join(where)}: {cause}" if where else cause
