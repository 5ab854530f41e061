"""The shape of a legend: Acts, Scenes, Interludes and the Epilogue."""
