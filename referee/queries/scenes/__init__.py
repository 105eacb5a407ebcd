"""A question that tells what happened: read as a story, played by the engine, and answered."""
