import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;

/**
 * A warm JVM: BycatchHost CLASSES MAIN_CLASS [ARGUMENT...]. Each case (see protocol.hpp) gets
 * a new class loader, and so new static fields, and new standard streams. With no arguments it
 * does nothing, which shows that this JVM can run what the compiler made.
 */
public final class BycatchHost {
    private static final int REQUEST_SIZE = 32;
    private static final int REPLY_SIZE = 32;
    private static final String ARGUMENT_SLOT = "{bycatch-argument}";
    private static final int NO_EXIT = -1;
    private static final Class<?>[] ARGUMENTS = {String[].class};
    /** From Java 25 on, main need not be public or static, nor take arguments. */
    private static final boolean RUNS_ANY_MAIN =
        Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    private static final InputStream STDIN = new FileInputStream(FileDescriptor.in);
    private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream STDERR = new FileOutputStream(FileDescriptor.err);

    private static volatile int exitStatus;

    private BycatchHost() {}

    /** Stands in for System.exit. The program may catch the error, but later output is dropped. */
    public static synchronized void exit(int status) {
        if (exitStatus == NO_EXIT) {
            exitStatus = status & 0xFF;
        }
        throw new Error("System.exit");
    }

    public static void main(String[] command) throws IOException, InterruptedException {
        if (command.length == 0) {
            return;
        }
        Map<String, byte[]> classes = BycatchClasses.load(command[0]);
        String[] arguments = Arrays.copyOfRange(command, 2, command.length);
        int slot = Arrays.asList(arguments).indexOf(ARGUMENT_SLOT);
        try (InputStream requests = new FileInputStream("/proc/self/fd/3");
             OutputStream replies = new FileOutputStream("/proc/self/fd/4")) {
            replies.write(new byte[REPLY_SIZE]);
            byte[] request = new byte[REQUEST_SIZE];
            while (requests.read(request) > 0) {
                if (slot >= 0) {
                    arguments[slot] = new String(request, StandardCharsets.US_ASCII).trim();
                }
                replies.write(runCase(classes, command[1], arguments.clone()));
            }
        }
    }

    private static byte[] runCase(Map<String, byte[]> classes, String mainClass, String[] arguments)
        throws InterruptedException {
        exitStatus = NO_EXIT;
        // As in a fresh JVM, reads fail after close(), but the descriptor stays open for reuse.
        System.setIn(new BufferedInputStream(new FilterInputStream(STDIN) {
            @Override
            public void close() {}
        }));
        System.setOut(new PrintStream(new BufferedOutputStream(new Outlet(STDOUT), 128), true));
        System.setErr(new PrintStream(new BufferedOutputStream(new Outlet(STDERR), 128), true));

        int status = callMain(new Loader(classes), mainClass, arguments);
        boolean leftBehind = !joinOtherThreads();
        if (exitStatus != NO_EXIT) {
            status = exitStatus;
        }
        // Time and memory are the whole JVM's, so bycatch measures them from outside.
        ByteBuffer reply = ByteBuffer.allocate(REPLY_SIZE).order(ByteOrder.nativeOrder());
        return reply.putLong(status << 8).putLong(0).putLong(0).putLong(leftBehind ? 1 : 0).array();
    }

    private static int callMain(ClassLoader loader, String mainClass, String[] arguments) {
        try {
            Class<?> owner = loader.loadClass(mainClass);
            Method main = findMain(owner);
            main.setAccessible(true);
            Object receiver = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                receiver = constructor.newInstance();
            }
            main.invoke(
                receiver, Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
            return 0;
        } catch (InvocationTargetException thrown) {
            thrown.getCause().printStackTrace();
        } catch (ReflectiveOperationException | Error thrown) {
            thrown.printStackTrace();
        }
        return 1;
    }

    /** Finds main as this JVM's launcher would. If none is found, the case is rerun afresh. */
    private static Method findMain(Class<?> owner) throws NoSuchMethodException {
        Method found = null;
        for (Method method : owner.getDeclaredMethods()) {
            int modifiers = method.getModifiers();
            boolean takesArguments = Arrays.equals(method.getParameterTypes(), ARGUMENTS);
            boolean classic =
                takesArguments && Modifier.isStatic(modifiers) && Modifier.isPublic(modifiers);
            boolean modern = RUNS_ANY_MAIN && !Modifier.isPrivate(modifiers)
                && (takesArguments || method.getParameterCount() == 0 && found == null);
            if ("main".equals(method.getName()) && (classic || modern)) {
                found = method;
            }
        }
        if (found == null) {
            throw new NoSuchMethodException("main");
        }
        return found;
    }

    /** Joins threads as the JVM does at exit. False if one remains that the JVM would kill. */
    private static boolean joinOtherThreads() throws InterruptedException {
        while (Thread.activeCount() > 1) {
            Thread[] threads = new Thread[Thread.activeCount()];
            Thread awaited = null;
            int count = Thread.enumerate(threads);
            for (Thread thread : Arrays.copyOf(threads, count)) {
                if (thread != Thread.currentThread() && !thread.isDaemon()) {
                    awaited = thread;
                }
            }
            if (awaited == null) {
                return count == 1;
            }
            awaited.join(100);
            if (exitStatus != NO_EXIT && awaited.isAlive()) {
                return false;
            }
        }
        return true;
    }

    /** Passes output on until the program exits. Closing it leaves the descriptor open. */
    private static final class Outlet extends OutputStream {
        private final OutputStream descriptor;

        Outlet(OutputStream descriptor) {
            this.descriptor = descriptor;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (exitStatus == NO_EXIT) {
                descriptor.write(bytes, offset, length);
            }
        }
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            this.classes = classes;
        }

        /** Asking the parent first would cost an exception for each of the program's classes. */
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) {
                return getParent().loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }
}
