"""Controls that edit one value. They emit `edited` for the user's own changes, never for `set_value`."""
