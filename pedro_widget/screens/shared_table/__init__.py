"""A table whose players each have their own device: a class's, or friends'."""
