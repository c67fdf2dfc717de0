"""Expressions and effects in English. `voice` is the way in; a primitive's own phrase stands with the primitive."""
