"""An event: joining, dealing, moving, scoring and ranking. Routes and commands call this layer.

`host.Event` holds what one server needs for its players. The organiser's work needs only a
database, and is in `scores`, `export`, `people`, `settings` and `organisers`.
"""
