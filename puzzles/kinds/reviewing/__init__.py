"""A review of one solve, as a pure function of its log. docs/review.md gives the rules."""
