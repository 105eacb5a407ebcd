"""A photo of cards, read into descriptions. Only `reader` needs the extra `camera`."""
