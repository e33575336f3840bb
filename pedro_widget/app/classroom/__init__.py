"""The screens of `pedro class`: for pupils, for the teacher and for the projector."""
