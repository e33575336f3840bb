"""Only the names that copied notebooks import from here."""
