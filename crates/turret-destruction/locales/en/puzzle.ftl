### The puzzle's name, its input and why one is refused.
