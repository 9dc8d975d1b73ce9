"""Audits and coverage reports, as text and as pages."""
