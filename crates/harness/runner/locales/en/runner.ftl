### Why a program was not built or run, and how it crashed.

exit-status = exit status { $code }
signal = signal { $code }
interrupted = interrupted
build-unknown-language = { $file } is not a .py, .java, .c or .cpp file. For another language, build the program yourself, and give the command that runs it after `--`.
build-no-tool = No working tools for { $language } were found. Install them, for example with `{ $command }`, and open a new terminal.
build-bad-choice = The environment variable { $variable } is `{ $value }`, which is no working tool. Correct it, or unset it.
build-old-python = Python { $version } was found, but 3.8 or later is needed. Install a newer one, or name it in the environment variable PYTHON.
build-broken-tool = The tools for { $language } are broken, through no fault of your program. Repair or reinstall them. They said:
build-invisible = The program does not compile. It has invisible characters, as copying from a web page leaves. Replace them with plain spaces, or delete them:
build-invisible-letter = { $code } on line { $line }
build-refused = The program does not compile.
build-stopped = The compiler was stopped, as it took too much time or memory.
build-no-main = The program has no method `main` to start from.
run-cannot-start = cannot start `{ $program }`: { $why }
run-has-no-shell = CMD runs without a shell: give a program and its arguments as separate words, such as `{ $script }` or `{ $compiled }`
run-interpreter-failed = The interpreter did not start.
run-no-module-at =
    Line { $line } needs the module `{ $name }`, which is neither installed nor in the program's folder.
    { run-no-module-advice }
run-no-module =
    The program needs the module `{ $name }`, which is neither installed nor in the program's folder.
    { run-no-module-advice }
run-no-module-advice = Check its spelling, or do without it: a judge has only Python's standard library.
run-no-temporary-folder = cannot use the temporary folder { $folder }: { $why }. Name another in the environment variable { $variable }.
build-array-initialiser =
    This compiler refuses an initialiser for an array whose length is a variable, though a judge's g++ may take it.
    Give the array a constant length, or fill it after it is declared.
build-called-early =
    This compiler refuses a function that is called before it is declared, though a judge's GCC may take it.
    Move the function above its first call, or declare it there.
