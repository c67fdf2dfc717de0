"""Games as environments for programs that learn: many at once in numpy, or in PettingZoo or OpenSpiel."""
