"""Losses of two columns of a delimited text file."""
