"""Barnyard Bunch. Comments name the rules (U1 to U6) as docs/bunch.md numbers them."""
