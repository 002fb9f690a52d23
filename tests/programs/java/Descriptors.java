// Goes round System.in and System.out.
import java.io.*;

public class Descriptors {
    public static void main(String[] args) throws IOException {
        int answer = Fishing.solve(new FileInputStream(FileDescriptor.in));
        new FileOutputStream(FileDescriptor.out).write((answer + "\n").getBytes());
    }
}
