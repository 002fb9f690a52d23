package main

import "fmt"

func depth(n int) int {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 1
}

func main() {
	var n int
	fmt.Scan(&n)
	seen := make([]int, 7)
	seen[n] = depth(500000)
	fmt.Println(n)
}
