package solutionrunner;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Looks inside the program for the host. src/source/inspect/mod.rs describes the orders. */
public final class Probe {
    /** A field, a row, a column and a field. */
    private static final int DEEPEST = 4;
    /** How many of the innermost frames a sample has. */
    private static final int FRAMES = 1000;

    /** What each variable held when the program last wrote to it. */
    private static final Map<String, Object> VARIABLES = new LinkedHashMap<>();
    private static String seen;
    private static PrintStream findings;
    private static boolean isSeekingLine;
    private static boolean isReading;
    private static List<String> wanted;
    private static boolean isWatching;
    private static int side;
    private static String sample;
    private static boolean wasAsleep;

    /** The program calls this with each variable that it writes to. */
    public static void note(String name, Object value) {
        if ((isReading || isWatching) && isWanted(name)) {
            VARIABLES.put(name, value);
        }
    }

    /** A local number is seldom state, and must not be boxed. */
    public static void note(String name, double value) {}

    /** Puts any change since the last step down to a line, where 0 is unknown. */
    public static void step(int line) {
        if (isWatching) {
            compare(line);
        }
    }

    private static void compare(int line) {
        String now = words(variables().get(wanted.get(0)));
        if (!now.equals(seen)) {
            findings.print(line + " " + stack(new Throwable().getStackTrace(), 1) + "\t" + now + "\n");
            seen = now;
        }
    }

    static void begin(String order) throws IOException {
        String[] words = order.split(" ");
        side = words.length > 1 ? Integer.parseInt(words[1]) : 0;
        wanted = Arrays.asList(words).subList(Math.min(2, words.length), words.length);
        isReading = words[0].equals("read");
        isWatching = words[0].equals("watch");
        isSeekingLine = words[0].equals("line");
        findings = new PrintStream(new FileOutputStream("../findings", true), false, "UTF-8");
        seen = "";
        wasAsleep = false;
        VARIABLES.clear();
    }

    /** Keeps telling where the thread is, as the program may be killed at any time. */
    static void look(Thread running) {
        if (isSeekingLine) {
            boolean isAsleep = running.getState() != Thread.State.RUNNABLE;
            // Sampling a sleeper again and again would make it count as a program that works.
            if (!isAsleep || !wasAsleep) {
                sample = stack(topFrames(running), 0);
            }
            wasAsleep = isAsleep;
            findings.print("busy\t" + sample + "\n");
        }
    }

    static void fail(Throwable error) {
        for (Throwable cause = error; isSeekingLine && cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            String stack = stack(frames, 0);
            if (!stack.isEmpty()) {
                findings.print("crash\t" + stack + "\n");
            }
            // The host goes on to print the frames, of which a runaway recursion has too many.
            cause.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, 1)));
        }
    }

    static void end() {
        step(0);
        if (isReading) {
            variables().forEach((name, value) -> findings.print(name + "\t" + words(value) + "\n"));
        }
        findings.close();
    }

    /** Thread.getStackTrace would copy all of a runaway recursion, which takes many seconds. */
    @SuppressWarnings("deprecation") // Java 8 has nothing but getId.
    private static StackTraceElement[] topFrames(Thread thread) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId(), FRAMES);
        return info == null ? new StackTraceElement[0] : info.getStackTrace();
    }

    /** The lines of the program's own frames but the first few, the innermost first and none twice. */
    private static String stack(StackTraceElement[] frames, int skipped) {
        return Arrays.stream(frames)
                .filter(frame -> Host.SOURCE_FILE.equals(frame.getFileName()))
                .skip(skipped)
                .map(StackTraceElement::getLineNumber)
                .distinct()
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    /** The static fields that are wanted, and then those of the noted variables that are none of them. */
    private static Map<String, Object> variables() {
        Map<String, Object> all = new LinkedHashMap<>();
        for (Class<?> owner : Host.Loader.CLASSES.toArray(new Class<?>[0])) {
            for (Field field : owner.getDeclaredFields()) {
                String name = field.getName() + "@" + owner.getSimpleName();
                if (Modifier.isStatic(field.getModifiers()) && isWanted(name)) {
                    all.put(name, read(field, null));
                }
            }
        }
        VARIABLES.forEach((name, value) -> {
            if (!wanted.isEmpty() || all.values().stream().noneMatch(other -> other == value)) {
                all.put(name, value);
            }
        });
        return all;
    }

    private static boolean isWanted(String name) {
        return wanted.isEmpty() || wanted.contains(name);
    }

    private static String words(Object value) {
        List<String> words = new ArrayList<>();
        gather(value, "", 0, words);
        return String.join(" ", words);
    }

    /** Adds each number in a value, as a word of the findings. */
    private static void gather(Object value, String path, int depth, List<String> words) {
        if (value instanceof Number) {
            Number number = (Number) value;
            words.add(path + "=" + (number.doubleValue() % 1 == 0 ? number.longValue() : "?"));
        } else if (value instanceof Boolean) {
            words.add(path + "=" + ((Boolean) value ? 1 : 0));
        } else if (value == null || depth == DEEPEST) {
            return;
        } else if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (entry.getKey() instanceof Number) {
                    gather(entry.getValue(), path + "[" + entry.getKey() + "]", depth + 1, words);
                }
            }
        } else if (value instanceof Collection || value.getClass().isArray()) {
            Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            int most = path.contains("[") ? 0 : 2 * side * side;
            int first = words.size();
            for (int index = 0; index < Array.getLength(items); index++) {
                if (index >= side && Math.max(index, words.size() - first) >= most) {
                    break;
                }
                gather(Array.get(items, index), path + "[" + index + "]", depth + 1, words);
            }
        } else {
            for (Class<?> type = value.getClass(); isRecord(type); type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        gather(read(field, value), path + "." + field.getName(), depth + 1, words);
                    }
                }
            }
        }
    }

    /** Whether the fields of a type are the program's own business. */
    private static boolean isRecord(Class<?> type) {
        return Host.Loader.CLASSES.contains(type) || type != null && type.getName().equals("java.awt.Point");
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError hidden) {
            return null;
        }
    }
}
