"""Only `page`, which copied notebooks import from here."""
