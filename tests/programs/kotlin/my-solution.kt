package boj.first

var runs = 0

fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1

fun main() {
    val n = readln().toInt()
    val seen = IntArray(7)
    seen[n] = depth(500000)
    println(n + runs++)
}
