"""Play in the terminal: plain prompts, and a full-screen game in `screen`."""
