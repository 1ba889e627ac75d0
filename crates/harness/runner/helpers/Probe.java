package solutionrunner;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** A host that looks inside the program. src/source/inspect/mod.rs describes the orders. */
public final class Probe extends Host {
    private static final int STRIDE = 32;
    /** A row, a column and a field. */
    private static final int DEPTH = 3;
    /** How many of the innermost frames a sample has. */
    private static final int FRAMES = 1000;

    /** What each variable held when the program last wrote to it. */
    private static final Map<String, Object> VARIABLES = new LinkedHashMap<>();
    private static String seen;
    private static PrintStream findings;
    private static String verb;
    private static String wanted;
    private static boolean isWatching;
    private static int side;
    private static String sample;
    private static boolean wasAsleep;

    public static void main(String[] args) throws IOException, InterruptedException {
        new Probe().serve(args[0]);
    }

    /** The program calls this with each variable that it writes to. */
    public static void note(String name, Object value) {
        if (wanted == null || wanted.equals(name)) {
            VARIABLES.put(name, value);
        }
    }

    /** A number is no table, and must not be boxed. */
    public static void note(String name, double value) {}

    /** Puts any change since the last step down to a line, where 0 is unknown. */
    public static void step(int line) {
        String now = isWatching ? words(VARIABLES.get(wanted)) : seen;
        if (!now.equals(seen)) {
            findings.print(line + " " + stack(new Throwable().getStackTrace(), 1) + "\t" + now + "\n");
            seen = now;
        }
    }

    @Override
    void begin(String order) throws IOException {
        String[] words = order.split(" ");
        verb = words[0];
        side = words.length > 1 ? Integer.parseInt(words[1]) : 0;
        wanted = verb.equals("find") ? null : words[words.length - 1];
        isWatching = verb.equals("watch");
        findings = new PrintStream(new FileOutputStream("../findings", true), false, "UTF-8");
        seen = "";
        wasAsleep = false;
        VARIABLES.clear();
    }

    /** Keeps telling where the thread is, as the program may be killed at any time. */
    @Override
    void look(Thread running) {
        if (verb.equals("line")) {
            boolean isAsleep = running.getState() != Thread.State.RUNNABLE;
            // Sampling a sleeper again and again would make it count as a program that works.
            if (!isAsleep || !wasAsleep) {
                sample = stack(topFrames(running), 0);
            }
            wasAsleep = isAsleep;
            findings.print("busy\t" + sample + "\n");
        }
    }

    @Override
    void fail(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            String stack = stack(frames, 0);
            if (verb.equals("line") && !stack.isEmpty()) {
                findings.print("crash\t" + stack + "\n");
            }
            // The host goes on to print the frames, of which a runaway recursion has too many.
            cause.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, 1)));
        }
    }

    @Override
    void end() {
        step(0);
        if (!verb.equals("line") && !isWatching) {
            VARIABLES.forEach((name, value) -> findings.print(name + "\t" + words(value) + "\n"));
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
                .filter(frame -> SOURCE_FILE.equals(frame.getFileName()))
                .skip(skipped)
                .map(StackTraceElement::getLineNumber)
                .distinct()
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    /** Each number in a value that is not 0, as the words of a row. */
    private static String words(Object value) {
        StringBuilder words = new StringBuilder();
        gather(value, "", 0, words);
        return words.toString();
    }

    private static void gather(Object value, String path, int depth, StringBuilder words) {
        if (value instanceof Number && ((Number) value).longValue() != 0) {
            words.append(path).append('=').append(((Number) value).longValue()).append(' ');
        } else if (value != null && depth < DEPTH) {
            parts(value, depth == 0 ? side * STRIDE : side)
                    .forEach((key, part) -> gather(part, path + "/" + key, depth + 1, words));
        }
    }

    /** The first items of a collection, or the fields of one of the program's own objects. */
    private static Map<?, ?> parts(Object value, int most) {
        Map<Object, Object> parts = new HashMap<>();
        if (value instanceof Map) {
            parts.putAll((Map<?, ?>) value);
            parts.keySet().removeIf(key -> !(key instanceof Number));
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Math.min(most, Array.getLength(value)); index++) {
                parts.put(index, Array.get(value, index));
            }
        } else if (value.getClass().getClassLoader() instanceof Loader) {
            for (Field field : value.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    parts.put(field.getName(), read(field, value));
                }
            }
        } else if (value instanceof Collection) {
            ((Collection<?>) value).stream().limit(most).forEachOrdered(item -> parts.put(parts.size(), item));
        }
        return parts;
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }
}
