"""The parts of reading that every kind shares. `puzzles.kinds.reading` is the way in."""
