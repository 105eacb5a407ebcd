"""The reader itself. It imports the OCR, so a web process or a worker never imports it."""
