"""Phases that are played on places of their own: lanes, columns, a tableau, rows and a grid."""
