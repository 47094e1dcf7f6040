"""A collection as PGN, for making something else of it."""

import uuid
from dataclasses import dataclass

from appliance.features.library import shapes
from appliance.features.library.collections.service import Collections
from appliance.features.library.search.bulk import Bulk, position_as_pgn
from appliance.foundation.core.access import Caller


@dataclass
class CollectionTexts:
    collections: Collections
    bulk: Bulk

    async def first(self, caller: Caller, collection_id: uuid.UUID, most: int) -> tuple[str, str]:
        """Its name, and so many of its games, in the order in which they arrived, and then its positions."""
        viewer = await self.collections.viewers.of(caller)
        folder = await self.collections.seen_by(viewer, collection_id)
        selection = shapes.GameSelection(q=f"collection:{folder.id}")
        game_ids = sorted(await self.collections.search.selected(caller, selection))[:most]
        texts = [pgn async for pgns in self.bulk.pgns(viewer, game_ids) for pgn in pgns.values()]
        positions = (await self.collections.store.positions(folder.id))[: most - len(texts)]
        return folder.name, "".join([*texts, *(position_as_pgn("?", row) for row in positions)])
