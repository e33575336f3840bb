"""With only a projector: the class learns, and then plays, in front of one large screen."""
