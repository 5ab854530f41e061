"""What stands on either side of the story: the party, the people here and the clocks."""
