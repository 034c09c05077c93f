"""corehub: files and feeds in, one model of people, events and measures out."""
