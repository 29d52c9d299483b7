"""Futoshiki: each row and column holds 1 to N once, and a sign's point faces the smaller digit."""
