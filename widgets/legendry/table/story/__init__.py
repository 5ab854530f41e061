"""The log put into words for one seat: the feed, spoken news and the recap."""
