package main

func detectCycle(l *ListNode) *ListNode {
	for seen := map[*ListNode]bool{}; l != nil && !seen[l]; l = l.Next {
		seen[l] = true
	}
	return l
}
