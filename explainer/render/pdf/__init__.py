"""PDF files, set by typst. They need the optional `pdf` extra."""
