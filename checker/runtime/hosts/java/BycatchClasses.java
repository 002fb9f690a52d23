import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Reads a program's class files and makes them fit to share a JVM. Newer JDKs have no
 * SecurityManager to stop System.exit, so the constant pool is edited to call the host instead.
 */
final class BycatchClasses {
    /** These classes and methods have effects that outlast a case, or would expose the host. */
    private static final List<String> UNSHAREABLE = Arrays.asList("java/io/FileDescriptor",
        "java/lang/ProcessBuilder", "java/lang/Runtime.exec", "java/lang/Runtime.exit",
        "java/lang/Runtime.halt", "java/lang/Runtime.addShutdownHook",
        "java/lang/System.setProperty", "java/lang/System.getProperties",
        "java/lang/Thread.setDefaultUncaughtExceptionHandler", "java/util/Locale.setDefault",
        "java/util/TimeZone.setDefault", "java/lang/IO", "java/lang/System.console",
        "java/lang/System.inheritedChannel", "java/lang/ClassLoader", "java/lang/Class.getResource",
        "java/lang/Class.getResourceAsStream", "java/lang/Class.getProtectionDomain");

    // Tags and sizes of constants, from section 4.4 of the JVM specification.
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int[] SIZES = {
        0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    private final ByteBuffer code;
    private final int count;
    /** Where each constant's tag stands; the last entry is the end of the pool. */
    private final int[] offsets;

    private BycatchClasses(byte[] bytes) {
        code = ByteBuffer.wrap(bytes);
        count = code.getChar(COUNT_OFFSET);
        offsets = new int[count + 1];
        int at = COUNT_OFFSET + 2;
        for (int index = 1; index < count; index++) {
            offsets[index] = at;
            int tag = code.get(at);
            at += 1 + SIZES[tag] + (tag == UTF8 ? code.getChar(at + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        offsets[count] = at;
    }

    /** Loads a folder or a jar. Exits, printing why, if a class uses anything UNSHAREABLE. */
    static Map<String, byte[]> load(String path) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        File place = new File(path);
        if (place.isDirectory()) {
            collect(place, "", classes);
        } else {
            collectFromJar(place, classes);
        }
        return classes;
    }

    /** Kotlin's runtime is left to the host's own loader, and so is loaded once. */
    private static void collectFromJar(File file, Map<String, byte[]> classes) throws IOException {
        try (ZipFile jar = new ZipFile(file)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replace('/', '.');
                if (!name.endsWith(".class") || name.startsWith("kotlin.")
                    || name.startsWith("META-INF.")) {
                    continue;
                }
                byte[] bytes = new byte[(int) entry.getSize()];
                new DataInputStream(jar.getInputStream(entry)).readFully(bytes);
                classes.put(
                    name.substring(0, name.lastIndexOf('.')), new BycatchClasses(bytes).adapted());
            }
        }
    }

    private static void collect(File folder, String prefix, Map<String, byte[]> classes)
        throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix.concat(file.getName());
            if (file.isDirectory()) {
                collect(file, name.concat("."), classes);
            } else if (name.endsWith(".class")) {
                byte[] bytes = new BycatchClasses(Files.readAllBytes(file.toPath())).adapted();
                classes.put(name.substring(0, name.lastIndexOf('.')), bytes);
            }
        }
    }

    private byte[] adapted() throws IOException {
        for (int index = 1; index < count; index++) {
            int at = offsets[index];
            if (at == 0 || code.get(at) != METHOD && code.get(at) != FIELD) {
                continue;
            }
            String owner = nameAt(code.getChar(at + 1));
            String member = String.join(".", owner, nameAt(code.getChar(at + 3)));
            if (UNSHAREABLE.contains(owner) || UNSHAREABLE.contains(member)) {
                System.err.println("it uses ".concat(member.replace('/', '.')));
                System.exit(1);
            }
            if ("java/lang/System.exit".equals(member)) {
                code.putChar(at + 1, (char) (count + 1));
            }
        }
        return withHostConstants();
    }

    /** The name that a class constant or a name-and-type constant points to. */
    private String nameAt(int index) {
        int at = offsets[code.getChar(offsets[index] + 1)];
        return new String(code.array(), at + 3, code.getChar(at + 1), StandardCharsets.UTF_8);
    }

    /** Appends the host's name as constant `count`, and its class as `count + 1`. */
    private byte[] withHostConstants() throws IOException {
        int poolEnd = offsets[count];
        code.putChar(COUNT_OFFSET, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(code.array(), 0, poolEnd);
        out.writeByte(UTF8);
        out.writeUTF(BycatchHost.class.getName());
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(code.array(), poolEnd, code.capacity() - poolEnd);
        return bytes.toByteArray();
    }
}
