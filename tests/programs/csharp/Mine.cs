using System;

class Solution {
    static int Depth(int n) { return n == 0 ? 0 : Depth(n - 1) + 1; }

    static void Main() {
        int n = int.Parse(Console.ReadLine(), new System.Globalization.CultureInfo("en-US"));
        var seen = new int[7];
        seen[n] = Depth(500000);
        Console.WriteLine(n);
    }
}
