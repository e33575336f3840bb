"""The processes in which pupils' bots run."""
