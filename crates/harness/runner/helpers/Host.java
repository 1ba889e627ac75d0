package solutionrunner;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs a Java program once for each order, with its classes loaded anew so that static fields start
 * afresh. src/source/host.rs describes the orders and the marks.
 */
public final class Host {
    static final String SOURCE_FILE = "runner_solution.java";
    private static final String MARK = "\0end of run\0";
    private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream STDERR = new FileOutputStream(FileDescriptor.err);
    private static final int LOOK_MILLISECONDS = 10;
    /** How many looks the threads of a program that has exited get to end, before the host goes too. */
    private static final int LOOKS_TO_END = 10;
    private static final ThreadGroup THREADS = new ThreadGroup("program");

    /** False if the program has this process to itself. */
    private static volatile boolean isServing;
    private static volatile int status;
    /** Whether the program has exited, so that nothing more that it prints counts. */
    private static volatile boolean exited;

    public static void main(String[] args) throws IOException, InterruptedException {
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        isServing = true;
        while (true) {
            STDERR.write(MARK.getBytes("UTF-8"));
            ByteBuffer last = ByteBuffer.allocate(Integer.BYTES + MARK.length());
            STDOUT.write(last.putInt(status).put(MARK.getBytes("UTF-8")).array());
            String order = orders.readLine();
            if (order == null) {
                return;
            }
            Probe.begin(order);
            run(args[0]);
        }
    }

    /** Stands in for System.exit, which would end the host. */
    public static void exit(int code) {
        if (!isServing) {
            System.exit(code);
        }
        if (!exited) {
            status = code;
            exited = true;
        }
        throw new Error("exit");
    }

    private static void run(String mainClass) throws IOException, InterruptedException {
        status = 0;
        exited = false;
        byte[] input = Files.readAllBytes(Paths.get("../input"));
        // Buffered as the real one is, which makes it refuse to be read once it is closed.
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(outlet(STDOUT));
        System.setErr(outlet(STDERR));
        new Thread(THREADS, () -> launch(mainClass), "main").start();
        for (Thread next = awaited(); next != null && !exited; next = awaited()) {
            Probe.look(next);
            next.join(LOOK_MILLISECONDS);
        }
        for (int look = 0; exited && look < LOOKS_TO_END && THREADS.activeCount() > 0; look++) {
            THREADS.interrupt();
            Thread.sleep(look);
        }
        Probe.end();
        if (THREADS.activeCount() > 0) {
            // A thread cannot be stopped, so the process ends as it would have.
            System.exit(status);
        }
    }

    /** A thread of the program that would keep its process alive, or null. */
    private static Thread awaited() {
        Thread[] threads = new Thread[THREADS.activeCount() + 1];
        int count = THREADS.enumerate(threads);
        return Arrays.stream(threads, 0, count).filter(thread -> !thread.isDaemon()).findAny().orElse(null);
    }

    /** Calls the program's main, as the launcher does. Since Java 25 it need take nothing, nor be static. */
    private static void launch(String mainClass) {
        try {
            Class<?> program = Class.forName(mainClass, true, new Loader());
            Method main;
            try {
                main = program.getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException takesNothing) {
                main = program.getDeclaredMethod("main");
            }
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(instance, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
        } catch (ReflectiveOperationException | Error error) {
            crash(error instanceof InvocationTargetException ? error.getCause() : error);
        }
    }

    /** Prints a stack trace without the host's frames. */
    private static void crash(Throwable error) {
        if (exited) {
            return;
        }
        status = 1;
        Probe.fail(error);
        StackTraceElement[] frames = error.getStackTrace();
        int depth = frames.length;
        while (depth > 0 && !SOURCE_FILE.equals(frames[depth - 1].getFileName())) {
            depth--;
        }
        error.setStackTrace(Arrays.copyOf(frames, depth));
        THREADS.uncaughtException(Thread.currentThread(), error);
    }

    /** Defines the program's classes anew, and shares only the host's. */
    static final class Loader extends ClassLoader {
        /** The program's classes in this run. */
        static final List<Class<?>> CLASSES = new ArrayList<>();

        Loader() {
            super(getSystemClassLoader().getParent());
            CLASSES.clear();
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("solutionrunner.")) {
                return Class.forName(name);
            }
            try {
                byte[] bytes = Files.readAllBytes(Paths.get("../../classes", name.replace('.', '/') + ".class"));
                Class<?> defined = defineClass(name, bytes, 0, bytes.length);
                CLASSES.add(defined);
                return defined;
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
        }
    }

    /** A standard stream that stays open when the program closes it. */
    private static PrintStream outlet(OutputStream target) throws IOException {
        OutputStream outlet = new OutputStream() {
            @Override
            public void write(int single) throws IOException {
                write(new byte[] {(byte) single}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (!exited) {
                    target.write(bytes, start, length);
                }
            }
        };
        return new PrintStream(outlet, true, "UTF-8");
    }
}
