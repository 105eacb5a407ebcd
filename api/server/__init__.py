"""The built-in HTTP server of `referee serve`, and the worker that it starts."""
