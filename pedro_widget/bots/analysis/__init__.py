"""What a turn may bring: odds, the others' likely cards, and the value of a position."""
