/**
 * Replaces Random and similar classes. The real class first makes each draw, so that a seeded
 * generator gives its usual output. The request may then override the value.
 */
@SuppressWarnings("serial")
class BycatchRandom extends java.util.Random {
    private static final long FLOAT_STEPS = 1L << 53;

    private final java.util.random.RandomGenerator plain;

    private BycatchRandom(java.util.random.RandomGenerator plain) {
        super(0);
        this.plain = plain;
    }

    static java.util.Random seeded(long seed) {
        return new BycatchRandom(new java.util.Random(seed));
    }

    double scaled(double size) {
        if (!(size > 0 && size <= FLOAT_STEPS)) {
            return nextDouble() * size;
        }
        return BycatchTape.choose(
            0, (long) Math.ceil(size) - 1, (long) (plain.nextDouble() * size));
    }

    <T> void shuffle(java.util.List<T> items) {
        java.util.List<Integer> natural = new java.util.ArrayList<>();
        while (natural.size() < items.size()) {
            natural.add(natural.size());
        }
        java.util.Collections.shuffle(natural, (java.util.Random) plain);
        java.util.List<T> before = new java.util.ArrayList<>(items);
        java.util.ListIterator<T> place = items.listIterator();
        for (int index : BycatchTape.arrange(natural)) {
            place.next();
            place.set(before.get(index));
        }
    }

    @Override
    public void setSeed(long seed) {
        if (plain instanceof java.util.Random) { // It is null while Random's constructor runs.
            ((java.util.Random) plain).setSeed(seed);
        }
    }

    @Override
    public boolean nextBoolean() {
        return BycatchTape.choose(0, 1, plain.nextBoolean() ? 1 : 0) == 1;
    }

    @Override
    public int nextInt() {
        return (int) BycatchTape.choose(Integer.MIN_VALUE, Integer.MAX_VALUE, plain.nextInt());
    }

    @Override
    public int nextInt(int bound) {
        return (int) BycatchTape.choose(0, bound - 1, plain.nextInt(bound));
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) BycatchTape.choose(origin, bound - 1, plain.nextInt(origin, bound));
    }

    @Override
    public long nextLong() {
        return BycatchTape.choose(Long.MIN_VALUE, Long.MAX_VALUE, plain.nextLong());
    }

    @Override
    public long nextLong(long bound) {
        return BycatchTape.choose(0, bound - 1, plain.nextLong(bound));
    }

    @Override
    public long nextLong(long origin, long bound) {
        return BycatchTape.choose(origin, bound - 1, plain.nextLong(origin, bound));
    }

    @Override
    public double nextDouble() {
        long natural = (long) (plain.nextDouble() * FLOAT_STEPS);
        return (double) BycatchTape.choose(0, FLOAT_STEPS - 1, natural) / FLOAT_STEPS;
    }

    @Override
    public float nextFloat() {
        final int steps = 1 << 24;
        return (float) BycatchTape.choose(0, steps - 1, (long) (plain.nextFloat() * steps)) / steps;
    }

    @Override
    public double nextGaussian() {
        return plain.nextGaussian();
    }

    @Override
    public void nextBytes(byte[] bytes) {
        plain.nextBytes(bytes);
    }

    /** Takes the place of SplittableRandom. */
    static final class Splittable extends BycatchRandom {
        private final java.util.SplittableRandom source;

        private Splittable(java.util.SplittableRandom source) {
            super(source);
            this.source = source;
        }

        Splittable(long seed) {
            this(new java.util.SplittableRandom(seed));
        }

        Splittable() {
            this(Bycatch.spareSeed());
        }

        Splittable split() {
            return new Splittable(source.split());
        }
    }
}
