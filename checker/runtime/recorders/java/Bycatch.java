/**
 * What a copy of a generator calls in place of Random, Math.random, Collections.shuffle and the
 * clock. A warm host loads a program's classes anew for each case, so a plain run needs no other
 * class of ours. This folder's files are appended to the generator, so they import nothing.
 */
final class Bycatch {
    static final java.nio.ByteBuffer INSTRUCTIONS = readInstructions(); // See native/wire.hpp.
    static final boolean RECORDING = INSTRUCTIONS.getLong() != 0;
    static final long SEED = INSTRUCTIONS.getLong();
    private static final long NANOSECONDS_IN_A_MILLISECOND = 1_000_000;

    private static java.util.SplittableRandom spareSeeds;
    private static java.util.Random shared;
    private static long looks;

    private Bycatch() {}

    private static java.nio.ByteBuffer readInstructions() {
        try (java.io.FileInputStream file = new java.io.FileInputStream("attached-0")) {
            return java.nio.ByteBuffer.wrap(file.readAllBytes())
                .order(java.nio.ByteOrder.nativeOrder());
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    /** Returns a new seed for each stream that the generator does not seed. */
    static long spareSeed() {
        if (spareSeeds == null) {
            spareSeeds = new java.util.SplittableRandom(SEED);
        }
        return spareSeeds.nextLong();
    }

    static java.util.Random newRandom(long seed) {
        return RECORDING ? BycatchRandom.seeded(seed) : new java.util.Random(seed);
    }

    static java.util.Random newRandom() {
        return newRandom(spareSeed());
    }

    static java.util.Random current() {
        if (shared == null) {
            shared = newRandom();
        }
        return shared;
    }

    static double random() {
        return current().nextDouble();
    }

    /** Replaces Math.random() * size where that is rounded down, so that the range is recorded. */
    static double scaled(double size) {
        return RECORDING ? ((BycatchRandom) current()).scaled(size) : random() * size;
    }

    static <T> void shuffle(java.util.List<T> items) {
        shuffle(items, current());
    }

    static <T> void shuffle(java.util.List<T> items, java.util.Random source) {
        if (RECORDING && source instanceof BycatchRandom) {
            ((BycatchRandom) source).shuffle(items);
        } else {
            java.util.Collections.shuffle(items, source);
        }
    }

    /** A fake clock, whose start the seed decides. Each read advances it by a millisecond. */
    static long currentTimeMillis() {
        return SEED * 1000 + ++looks;
    }

    static long nanoTime() {
        return currentTimeMillis() * NANOSECONDS_IN_A_MILLISECOND + SEED;
    }
}
