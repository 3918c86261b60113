# Settings for openapi-python-client. Its defaults work too, but read less well.
literal_enums: true  # "discard", not MoveType.DISCARD
