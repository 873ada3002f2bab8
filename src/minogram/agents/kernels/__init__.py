"""What all compiled agents share: their memory, the choice between them, and the game loop."""
