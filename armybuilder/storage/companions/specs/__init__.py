"""The companion format. Each section has a module, whose spec builds its part of the model."""
