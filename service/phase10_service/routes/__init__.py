"""The JSON operations. A handler gets checked fields, asks the engine, and presents the answer."""

from phase10_service.routes import cards, games, health, odds, rules, tables

SECTIONS = (rules.routes, cards.routes, odds.routes, games.routes, tables.routes, health.routes)
OPERATIONS = [operation for section in SECTIONS for operation in section]
