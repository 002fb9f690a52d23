import java.util.Random;

public class Gen {
    static Random random;

    static int pick(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    public static void main(String[] arguments) {
        random = new Random(Long.parseLong(arguments[0]));
        int tests = pick(1, 30);
        StringBuilder text = new StringBuilder(tests + "\n");
        while (tests-- > 0) {
            int n = pick(1, 20);
            text.append(n).append('\n');
            for (int i = 0; i < n; i++) {
                text.append(pick(1, 1000000)).append(i + 1 < n ? ' ' : '\n');
            }
        }
        System.out.print(text);
    }
}
