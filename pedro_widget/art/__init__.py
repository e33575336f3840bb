"""Pictures as plain data: a state becomes a scene, and a scene becomes shapes to paint."""
