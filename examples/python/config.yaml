# Settings for openapi-python-client. Its defaults work too, but read less well.
literal_enums: true  # "discard", not MoveType.DISCARD
class_overrides:  # the generator numbers the name of every object that may be null
  RulesType0: {class_name: Rules, module_name: rules}
  DeckType0: {class_name: Deck, module_name: deck}
  PointsType0: {class_name: Points, module_name: points}
  TurnType0: {class_name: Turn, module_name: turn}
