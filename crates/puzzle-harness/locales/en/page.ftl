### The replay page.
