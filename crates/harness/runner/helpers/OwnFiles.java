package solutionrunner;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.Paths;

/** The hook for the files that a program opens. src/source/files.rs describes it. */
public final class OwnFiles {
    private static final String INPUT = "../own-input";

    private OwnFiles() {}

    /** What to open in place of {@code name}. Mode 's' is a Scanner's, which reads a string itself. */
    @SuppressWarnings("unchecked")
    public static <T> T place(T name, char mode, int line) {
        if (!(name instanceof File || name instanceof Path || name instanceof String && mode != 's')) {
            return name;
        }
        String path = moved(name.toString(), mode == 'w', line);
        return (T) (name instanceof File ? new File(path) : name instanceof Path ? Paths.get(path) : path);
    }

    private static String moved(String path, boolean writes, int line) {
        if (path.matches("/dev/.*|/proc/.*|(?i:CON|CONIN\\$|CONOUT\\$|NUL)")) {
            return path;
        }
        boolean leadsOut = path.matches("[/\\\\].*|.*(:|\\.\\.).*");
        boolean stays = !leadsOut && new File(path).getAbsoluteFile().getParentFile().isDirectory();
        String name = stays ? path : path.replaceFirst(".*[/\\\\]", "");
        if (!writes && new File(name).exists()) {
            return name;
        }
        try (OutputStream log = new FileOutputStream("../opened", true)) {
            log.write(((writes ? "w " : "r ") + line + " " + (writes ? name : INPUT) + "\n").getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return !writes && new File(INPUT).exists() ? INPUT : name;
    }
}
