"""An assignment as its pupil has it, in a class or at home."""
