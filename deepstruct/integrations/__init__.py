"""Adapters for other libraries. Each imports its library, so none is imported from here."""
