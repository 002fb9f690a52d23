// Closes its input and output, which the next case needs again.
import java.io.*;

public class ClosedOutput {
    public static void main(String[] args) throws IOException {
        try (InputStream in = System.in; PrintWriter out = new PrintWriter(System.out)) {
            out.println(Fishing.solve(in));
        }
    }
}
