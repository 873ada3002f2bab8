"""Compile the kernels once, so that parallel test workers find them cached."""
