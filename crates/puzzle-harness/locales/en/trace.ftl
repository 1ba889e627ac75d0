### `trace`, and a game as text.
