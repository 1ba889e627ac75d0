### The rules, and the clues by which `check` names them.
