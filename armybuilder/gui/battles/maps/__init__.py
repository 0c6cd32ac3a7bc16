"""What every view of a map is made of, and the setting up of a battle on one."""
