// Tells the test that it is running, and never ends.
import java.io.File;

public class AnnounceAndHang {
    static String folder = "ANNOUNCEMENT";

    public static void main(String[] args) throws InterruptedException {
        new File(folder).mkdir();
        Thread.sleep(Long.MAX_VALUE);
    }
}
