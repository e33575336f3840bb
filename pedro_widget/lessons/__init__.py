"""The notebooks: what they ask, their translations and their editions."""
