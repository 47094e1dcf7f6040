"""The Keizer ladder, which pairs whoever came tonight."""
