"""Battle in words, gestures and characters. Nothing here decides what is legal."""
