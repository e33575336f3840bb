"""Tables at which people play each other from their own devices."""
