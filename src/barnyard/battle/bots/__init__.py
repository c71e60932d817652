"""How the bots play Battle."""
