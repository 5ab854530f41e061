"""The four steps by which a group starts to play: Story, Friends, Heroes and Begin."""
