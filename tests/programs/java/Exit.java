// Ends with System.exit, which would end a shared virtual machine too.
import java.io.*;

public class Exit {
    public static void main(String[] args) {
        System.out.println(Fishing.solve(System.in));
        System.exit(0);
        System.out.println("not reached");
    }
}
