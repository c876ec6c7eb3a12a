package main

func removeElement(nums []int, val int) (k int) {
	for _, n := range nums {
		if n != val {
			nums[k] = n
			k++
		}
	}
	return k
}
