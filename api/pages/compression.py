"""Compresses every answer but a stream of events, for the clients that ask."""

from flask import Flask, Response
from flask_compress import Compress

_AT_ONCE = 256 * 1024
"""A larger answer goes in pieces of this size, since nothing else is served while one is compressed."""


def compress_answers(app: Flask) -> None:
    app.config.update(
        COMPRESS_REGISTER=False,
        # Browsers offer Brotli only over https.
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_ALGORITHM_STREAMING=["br", "gzip"],
        COMPRESS_BR_LEVEL=5,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
    )
    compressor = Compress(app)

    @app.after_request
    def compressed(response: Response) -> Response:
        if not response.is_streamed and (length := response.calculate_content_length() or 0) > _AT_ONCE:
            response.content_length, pieces = length, response.iter_encoded()
            response.response = (
                one[at : at + _AT_ONCE] for one in pieces for at in range(0, len(one), _AT_ONCE)
            )
        # The library would add the encoding to the tag. A state's is its `seq`, which clients send back.
        tag = response.headers.get("ETag")
        compressor.after_request(response)
        if tag:
            response.headers["ETag"] = tag
        return response
