/* Comes before every C and C++ program. It includes nothing, so that it takes none of their names. */
#ifndef RUNNER_PRELUDE_H
#define RUNNER_PRELUDE_H

#ifdef __cplusplus
#define RUNNER_C extern "C"
#else
#define RUNNER_C extern
#endif

/* The hook for the files that a program opens. src/source/files.rs describes it. */
RUNNER_C const char *runner_file(const char *path, const char *mode, int line);

/* src/source/openings.rs puts these in place of the library's, and of Visual Studio's. */
#define runner_fopen(path, mode) fopen(runner_file(path, mode, __LINE__), mode)
#define runner_freopen(path, mode, stream) freopen(runner_file(path, mode, __LINE__), mode, stream)
#define runner_fopen_s(file, path, mode) (!(*(file) = runner_fopen(path, mode)))
#define runner_freopen_s(file, path, mode, stream) (!(*(file) = runner_freopen(path, mode, stream)))

#ifdef __cplusplus
/* A string or a path gives the name that it holds. Windows' wide names are left alone. */
inline const wchar_t *runner_file(const wchar_t *path, const char *, int) { return path; }
template <class Name>
auto runner_file(const Name &path, const char *mode, int line) -> decltype(path.c_str()) {
    return runner_file(path.c_str(), mode, line);
}

#define RUNNER_CALLER int line = __builtin_LINE(), const char *file = __builtin_FILE()
template <class Stream, int Usual> struct runner_stream : Stream {
    using Mode = typename Stream::openmode;
    runner_stream() {}
    runner_stream(Stream &&other) : Stream(static_cast<Stream &&>(other)) {}
    runner_stream(runner_stream &&other) : Stream(static_cast<Stream &&>(other)) {}
    runner_stream &operator=(runner_stream &&) = default;
    template <class Name> explicit runner_stream(const Name &name, Mode mode = Mode(Usual), RUNNER_CALLER) {
        open(name, mode, line, file);
    }
    template <class Name> void open(const Name &name, Mode mode = Mode(Usual), RUNNER_CALLER) {
        bool only_writes = Usual == Stream::out || (mode & (Stream::in | Stream::out)) == Stream::out;
        bool creates = only_writes || (mode & (Stream::trunc | Stream::app));
        bool is_own_line = *file == 'r'; /* In runner_solution.cpp, and not in a library's make_unique. */
        Stream::open(runner_file(name, creates ? "w" : "r", is_own_line ? line : -1), mode);
    }
};
template <class Stream> using runner_ifstream = runner_stream<Stream, Stream::in>;
template <class Stream> using runner_ofstream = runner_stream<Stream, Stream::out>;
template <class Stream> using runner_fstream = runner_stream<Stream, int(Stream::in) | int(Stream::out)>;
#endif

#endif
