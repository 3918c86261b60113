"""marshmallow schemas: they check each request, and describe each answer in the contract."""
