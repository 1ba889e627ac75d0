/* Comes before every C and C++ program. It includes nothing, so that it takes none of their names. */
#ifndef RUNNER_PRELUDE_H
#define RUNNER_PRELUDE_H

/* Visual Studio insists on these, and only Windows has them. */
#ifndef _WIN32
#define scanf_s scanf
#define sscanf_s sscanf
#define fscanf_s fscanf
#define printf_s printf
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#endif

#ifdef __cplusplus
#define RUNNER_C extern "C"
#else
#define RUNNER_C extern
#endif

/* Gives back the path of a file that the program is about to open, or exits if that would fail. */
RUNNER_C const char *runner_file(const char *path);

#endif
