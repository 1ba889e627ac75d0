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

/* The hook for the files that a program opens. src/source/files.rs describes it. */
RUNNER_C const char *runner_file(const char *path, const char *mode, int line);

#ifdef __cplusplus
/* Windows' wide names are left alone. A string or a path gives the name that it holds. */
inline const wchar_t *runner_file(const wchar_t *path, const char *, int) { return path; }
template <class Name>
auto runner_file(const Name &path, const char *mode, int line) -> decltype(path.c_str()) {
    return runner_file(path.c_str(), mode, line);
}
#endif

#endif
