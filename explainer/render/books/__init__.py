"""A book on paper. It is laid out once, and the PDF and the web page draw the same pages."""
