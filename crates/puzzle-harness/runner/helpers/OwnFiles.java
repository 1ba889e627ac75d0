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

    /** The file to open in place of {@code name}. What names no file comes back as it is. */
    @SuppressWarnings("unchecked")
    public static <T> T place(T name, String mode, int line) {
        boolean writes = mode.equals("w");
        if (name instanceof File) {
            return (T) new File(moved(name.toString(), writes, line));
        } else if (name instanceof Path) {
            return (T) Paths.get(moved(name.toString(), writes, line));
        } else if (name instanceof String && !mode.equals("s")) {
            return (T) moved(name.toString(), writes, line);
        }
        return name;
    }

    private static String moved(String path, boolean writes, int line) {
        if (path.matches("/dev/.*|(?i:CON|CONIN\\$|CONOUT\\$|NUL)")) {
            return path;
        }
        String name = path.replaceFirst(".*[/\\\\]", "");
        try (OutputStream log = new FileOutputStream("../opened", true)) {
            log.write(((writes ? "w " : "r ") + line + " " + name + "\n").getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return !writes && !new File(name).exists() && new File(INPUT).exists() ? INPUT : name;
    }
}
