"""Screens and the widgets that show them. Only `widgets` imports a widget library."""
