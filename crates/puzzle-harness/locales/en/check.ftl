### The report of `check`.
