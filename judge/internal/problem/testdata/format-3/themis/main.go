package main

import "fmt"

func main() {
	var n, x, sum int
	for fmt.Scan(&n); n > 0; n-- {
		fmt.Scan(&x)
		sum += x
	}
	fmt.Println(sum)
}
