### The reader's errors and notes.
