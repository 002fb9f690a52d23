// Prints only when the virtual machine ends.
import java.io.*;

public class ShutdownHook {
    public static void main(String[] args) {
        int answer = Fishing.solve(System.in);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(answer)));
    }
}
