"""What a recap of Legend of the Elements keeps."""
