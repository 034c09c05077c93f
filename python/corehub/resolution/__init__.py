"""Finds the records that are one person, and the organizations that are one program."""
