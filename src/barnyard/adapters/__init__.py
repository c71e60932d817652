"""Both games for other libraries. These wrap the one engine, and hold no rule."""
