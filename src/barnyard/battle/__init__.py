"""Barnyard Battle. Comments name the rules (B1 to B14) as docs/battle.md numbers them."""
