// Right only if its static fields are fresh.
import java.io.*;

public class StaticState {
    static int sum;

    public static void main(String[] args) {
        sum += Fishing.solve(System.in);
        System.out.println(sum);
    }
}
