"""What the MC keeps: people, places, Tags, truths and Plots."""
