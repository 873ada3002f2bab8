"""The web server: the player API, the game page's files, and the organiser's console."""
