// A correct solution. Tests derive wrong ones from it by replacing pieces of its text.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        // AT THE START
        System.out.println(Fishing.solve(System.in));
    }
}

class Fishing {
    static class Shark { int speed, dir, size; }

    static int next(StreamTokenizer in) {
        try {
            in.nextToken();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return (int) in.nval;
    }

    static int solve(InputStream stream) {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(stream)));
        int rows = next(in), cols = next(in), count = next(in), total = 0;
        Shark[][] sea = new Shark[rows][cols];
        for (int i = 0; i < count; i++) {
            Shark s = sea[next(in) - 1][next(in) - 1] = new Shark();
            s.speed = next(in);
            s.dir = next(in);
            s.size = next(in);
        }
        for (int fisher = 0; fisher < cols; fisher++) {
            for (int row = 0; row < rows; row++) {
                if (sea[row][fisher] == null)
                    continue;
                total += sea[row][fisher].size;
                sea[row][fisher] = null;
                break;
            }
            sea = swim(sea, rows, cols);
        }
        // BEFORE THE ANSWER
        return total;
    }

    static Shark[][] swim(Shark[][] sea, int rows, int cols) {
        Shark[][] moved = new Shark[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                Shark s = sea[row][col];
                if (s == null)
                    continue;
                boolean vertical = s.dir <= 2, forward = s.dir == 2 || s.dir == 3;
                int at = vertical ? row : col, last = (vertical ? rows : cols) - 1;
                int phase = ((forward ? at : 2 * last - at) + s.speed) % (2 * last);
                forward = phase < last;
                at = forward ? phase : 2 * last - phase;
                s.dir = vertical ? (forward ? 2 : 1) : (forward ? 3 : 4);
                int r = vertical ? at : row, c = vertical ? col : at;
                if (moved[r][c] == null || moved[r][c].size < s.size)
                    moved[r][c] = s;
            }
        }
        return moved;
    }
}
