"""Storage: the schema, its migrations and the queries, for SQLite and PostgreSQL alike.

A query is a function whose first argument is a connection. `Database.read` and `Database.write`
run one inside a transaction.
"""
