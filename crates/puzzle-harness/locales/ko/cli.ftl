### The command line: help, slips, `test`, `gen`, and other people's programs.

list = { $items }, { $last }
list-cut-short = { $items } 외 { $more }개

about-solve = { $title } 문제를 풉니다
help-lang = 메시지의 언어 [기본값: 시스템 언어]
unknown-language = --lang에는 `en`이나 `ko`를 써야 합니다(받은 값: { $asked })
