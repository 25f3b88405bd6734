"""What runs in the background of a server process: the ticker, the watcher and their streams."""
