### The English of rules, clues and signs stands beside them, in `src/diagnose/`.
