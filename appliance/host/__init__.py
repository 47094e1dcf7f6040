"""The machine that the server runs on: locks, the key file and network addresses."""
