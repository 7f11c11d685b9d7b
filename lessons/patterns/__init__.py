"""Black-and-white patterns: what the Widrow-Hoff lesson and the memory lesson share."""
