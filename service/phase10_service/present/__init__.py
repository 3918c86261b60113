"""The engine's values as JSON.

Answers are plain dicts, since dumping through marshmallow would cost more than the ruling. The
tests hold them to the schemas. Parts that recur are kept as ready JSON, in bounded caches.
"""
