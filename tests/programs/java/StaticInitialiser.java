// Reads the input while its class loads. Tests append the class Fishing to each file here.
import java.io.*;

public class StaticInitialiser {
    static InputStream in = new BufferedInputStream(System.in);
    static int answer = Fishing.solve(in);

    public static void main(String[] args) {
        System.out.println(answer);
    }
}
