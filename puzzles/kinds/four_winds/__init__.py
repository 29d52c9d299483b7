"""Four Winds: lines run out of the numbers and cover the board, each number as many squares as it says."""
