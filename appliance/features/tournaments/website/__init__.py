"""What the browser needs, beyond the screens' replies, to make a file for a club's website."""
