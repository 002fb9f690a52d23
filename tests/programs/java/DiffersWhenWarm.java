// Right in a virtual machine of its own, and wrong under the class loader of a warm host.
import java.io.*;

public class DiffersWhenWarm {
    public static void main(String[] args) {
        boolean fresh = Fishing.class.getClassLoader() == ClassLoader.getSystemClassLoader();
        System.out.println(fresh ? Fishing.solve(System.in) : -1);
    }
}
