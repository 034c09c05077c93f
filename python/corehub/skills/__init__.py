"""Looking before importing: what a file of skills would change, and a delta drafted from a full list."""
