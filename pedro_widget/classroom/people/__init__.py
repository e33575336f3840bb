"""Who is in a class, by which name, and who is here."""
