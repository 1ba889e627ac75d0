### The command line: help, slips, `test`, `gen`, and other people's programs.

list = { $items } and { $last }
list-cut-short = { $items } and { $more } more

about-solve = Solves { $title }
help-lang = The language of messages [default: your locale's]
unknown-language = --lang is `en` or `ko`, not { $asked }
