"""Games from the community: downloading, updating and removing them. Nothing else uses the network."""
