"""A game with seats: who sits where, who owes a card, and the bots' moves."""
