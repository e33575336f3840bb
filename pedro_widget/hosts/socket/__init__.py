"""Class pages and friends' tables: sessions in the server's process, a websocket for each tab."""
