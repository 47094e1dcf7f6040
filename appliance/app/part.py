"""What the app asks of each feature's wiring."""


class Part:
    def start_upkeep(self) -> None:
        """Start what only a server does."""

    async def clean_up(self) -> None:
        """Called every hour."""

    async def close(self) -> None:
        """Called once the background work has ended, and before the database closes."""
