"""A game against bots, or between people who share a device."""
