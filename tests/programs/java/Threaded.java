// Prints from a thread that nobody joins: the usual way to get a deep stack.
import java.io.*;

public class Threaded {
    public static void main(String[] args) {
        new Thread(null, () -> System.out.println(Fishing.solve(System.in)), "deep", 1 << 24)
            .start();
    }
}
