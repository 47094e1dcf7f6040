"""The register of the club's people, with or without accounts."""
