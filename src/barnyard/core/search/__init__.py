"""What bots are made of: policies, playouts, and a small neural network."""
