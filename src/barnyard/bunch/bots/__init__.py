"""How the bots play Bunch."""
