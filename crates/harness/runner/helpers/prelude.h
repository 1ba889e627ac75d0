/* Comes before every C and C++ program. It includes nothing, so that it takes none of their names. */
#ifndef RUNNER_PRELUDE_H
#define RUNNER_PRELUDE_H

/* These take the place of Visual Studio's fopen_s and freopen_s. */
#define runner_fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define runner_freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))

#ifdef __cplusplus
#define RUNNER_C extern "C"
#else
#define RUNNER_C extern
#endif

#endif
