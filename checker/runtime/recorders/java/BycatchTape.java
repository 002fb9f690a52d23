/** The instructions for one run of a generator, and the choices it makes (see native/wire.hpp). */
final class BycatchTape implements java.util.function.Consumer<StackWalker.StackFrame> {
    // The kinds of bias, as in choices.hpp.
    private static final long NATURAL = 0;
    private static final long ANYWHERE = 1;
    private static final long LOWEST = 2;
    private static final long HIGHEST = 3;
    private static final long EITHER_END = 4;
    private static final long REPEATED = 6;
    private static final long POWERS = 7;
    private static final long MAGNITUDES = 8;
    private static final int SITE_DEPTH = 4;

    private static final BycatchTape TAPE =
        Bycatch.RECORDING ? new BycatchTape(Bycatch.INSTRUCTIONS) : null;

    private final long mostChoices;
    private final long[] otherwise;
    private final java.util.Map<Long, long[]> biases = new java.util.HashMap<>();
    private final java.util.Map<Long, java.util.Queue<Long>> forcedChoices =
        new java.util.HashMap<>();
    private final java.util.Map<Long, Long> last = new java.util.HashMap<>();
    private final java.util.SplittableRandom random = new java.util.SplittableRandom(~Bycatch.SEED);
    private final java.io.OutputStream record;
    private long made;
    // These two hold the state of the current stack walk.
    private final java.util.List<Integer> calls = new java.util.ArrayList<>();
    private String ownFile;

    /** The task and the seed must have been read from the buffer already. */
    private BycatchTape(java.nio.ByteBuffer instructions) {
        mostChoices = instructions.getLong();
        otherwise = new long[] {instructions.getLong(), instructions.getLong()};
        for (long left = instructions.getLong(); left > 0; left--) {
            biases.put(instructions.getLong(),
                new long[] {instructions.getLong(), instructions.getLong()});
        }
        for (long left = instructions.getLong(); left > 0; left--) {
            long site = instructions.getLong();
            forcedChoices.putIfAbsent(site, new java.util.ArrayDeque<>());
            forcedChoices.get(site).add(instructions.getLong());
        }
        try {
            record = new java.io.FileOutputStream(new String(
                instructions.array(), instructions.position(), instructions.remaining()));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static long choose(long low, long high, long natural) {
        if (TAPE == null) {
            return natural;
        }
        long site = TAPE.currentSite();
        return TAPE.note(site, low, high, TAPE.wanted(site, low, high, natural));
    }

    /** Records and returns the permutation that the request wants, by default `natural`. */
    static int[] arrange(java.util.List<Integer> natural) {
        long site = TAPE.currentSite();
        int size = natural.size();
        // Values only rank the items. The wide range keeps those from a longer list unclamped.
        long[] ranked = new long[size];
        for (int place = 0; place < size; place++) {
            long value = TAPE.wanted(site, 0, Integer.MAX_VALUE, natural.get(place));
            ranked[place] = value << Integer.SIZE | place;
        }
        java.util.Arrays.sort(ranked);
        int[] order = new int[size];
        for (int rank = 0; rank < size; rank++) {
            order[(int) ranked[rank]] = rank;
        }
        for (int index : order) {
            TAPE.note(site, 0, size - 1, index);
        }
        return order;
    }

    /** Identifies the drawing call and its callers, since one helper may serve many places. */
    private long currentSite() {
        calls.clear();
        StackWalker.getInstance().forEach(this);
        int site = 0;
        for (int call : calls) {
            site = Long.hashCode(new java.util.SplittableRandom(site ^ call).nextLong());
        }
        return Integer.toUnsignedLong(site);
    }

    @Override
    public void accept(StackWalker.StackFrame frame) {
        if (ownFile == null) {
            ownFile = frame.getFileName();
        }
        if (calls.size() == SITE_DEPTH || frame.getClassName().contains("Bycatch")
            || !ownFile.equals(frame.getFileName())) {
            return;
        }
        int call = frame.getLineNumber() << Short.SIZE | frame.getByteCodeIndex();
        if (!calls.contains(call)) { // Every depth of a recursion is the same site.
            calls.add(call);
        }
    }

    /** Mirrors Chooser::wanted in generator/choices/chooser.cpp. */
    private long wanted(long site, long low, long high, long natural) {
        java.util.Queue<Long> queue = forcedChoices.get(site);
        if (queue != null && !queue.isEmpty()) {
            return clamp(queue.remove(), low, high);
        }
        long[] bias = biases.getOrDefault(site, otherwise);
        long kind = bias[0];
        if (kind == ANYWHERE || made > mostChoices / 3) {
            return between(low, high);
        }
        if (kind == NATURAL || kind == REPEATED) {
            return kind == NATURAL ? natural : clamp(last.getOrDefault(site, natural), low, high);
        }
        if (kind == EITHER_END) {
            kind = random.nextBoolean() ? LOWEST : HIGHEST;
        }
        long centre = kind == LOWEST ? low : kind == HIGHEST ? high : clamp(0, low, high);
        long spread = bias[1];
        int bits = Long.SIZE - Long.numberOfLeadingZeros(Math.max(~low, high));
        if (kind == POWERS) {
            long power = 1L << random.nextInt(Math.min(bits + 1, Long.SIZE - 1));
            centre = clamp(low < 0 && random.nextBoolean() ? -power : power, low, high);
        } else if (kind == MAGNITUDES) {
            spread = 1L << random.nextInt(Math.min(bits + 1, Long.SIZE - 1));
        }
        return between(centre - reach(centre - low, spread), centre + reach(high - centre, spread));
    }

    private static long reach(long unsignedRoom, long spread) {
        return Long.compareUnsigned(unsignedRoom, spread) < 0 ? unsignedRoom : spread;
    }

    private static long clamp(long value, long low, long high) {
        return Math.min(Math.max(value, low), high);
    }

    private long between(long low, long high) {
        long size = high - low + 1;
        return size == 0 ? random.nextLong()
                         : low + Long.remainderUnsigned(random.nextLong(), size);
    }

    /** Writes at once, since a warm host has no exit to wait for. */
    private long note(long site, long low, long high, long value) {
        if (++made > mostChoices) {
            throw new Error("The script is spent");
        }
        last.put(site, value);
        java.nio.ByteBuffer choice =
            java.nio.ByteBuffer.allocate(4 * Long.BYTES).order(Bycatch.INSTRUCTIONS.order());
        try {
            record.write(choice.putLong(site).putLong(low).putLong(high).putLong(value).array());
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        return value;
    }
}
