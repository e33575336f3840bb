"""The board, the cards and the table as Jupyter widgets. Nothing else imports a widget library."""
