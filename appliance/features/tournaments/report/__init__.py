"""The report for a federation: what a TRF says of the event, and what would be refused in it."""
