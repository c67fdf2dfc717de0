"""How a child is made: mutation, crossover, repair, and the lanes that compete with them."""
