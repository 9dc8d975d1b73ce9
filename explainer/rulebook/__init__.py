"""YAML files to compiled rules."""
