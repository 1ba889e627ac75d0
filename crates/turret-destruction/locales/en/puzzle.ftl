### The puzzle's name, its input and why one is refused.

no-turret = every power is 0; expected at least one living turret
