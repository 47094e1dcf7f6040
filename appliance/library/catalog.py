"""This feature's part of the operation table."""

from appliance.core.operations import Operation
from appliance.library import (
    alias_operations,
    annotating,
    bulk,
    collection_operations,
    explorer,
    imports,
    past_imports,
    search,
)

OPERATIONS: list[Operation] = [
    *imports.operations,
    *past_imports.operations,
    *search.operations,
    *explorer.operations,
    *annotating.operations,
    *bulk.operations,
    *alias_operations.operations,
    *collection_operations.operations,
]
