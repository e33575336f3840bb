"""Any question on the table. Begin with screen.py."""
