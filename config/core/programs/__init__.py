"""Running someone's program over lines of JSON. It has the caller's rights: this is no sandbox."""
