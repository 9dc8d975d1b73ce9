"""One module a command. Each defines `command` and imports the heavy parts only when run."""
