"""The sound effects. Each module here has a SOUNDS table."""
