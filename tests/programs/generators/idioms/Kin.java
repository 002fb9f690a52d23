import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

public class Kin {
    public static void main(String[] arguments) {
        long seed = Long.parseLong(arguments[0]);
        java.util.Random random = new java.util.Random();
        random.setSeed(seed);
        SplittableRandom other = new SplittableRandom(seed).split();
        System.out.println(random.nextInt() + " " + random.nextLong(-5, 1L << 40));
        System.out.println(random.nextDouble() + " " + random.nextBoolean());
        System.out.println(random.nextFloat() + " " + random.nextDouble(2, 3));
        System.out.println(Arrays.toString(random.ints(3, 1, 100).toArray()));
        System.out.println(other.nextInt(1, 1000) + " " + other.nextLong(77));
        System.out.println(Arrays.toString(other.ints(3, 1, 100).toArray()));
        List<Integer> items = new ArrayList<>(Arrays.asList(1, 2, 3, 4, 5, 6, 7));
        Collections.shuffle(items, random);
        System.out.println(items);
    }
}
