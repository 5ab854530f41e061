"""What the screens, the chronicle, the site and the lab share: colours, figures and pictures."""
