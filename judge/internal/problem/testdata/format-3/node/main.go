package main

func lowest(root, p, q *TreeNode) *TreeNode {
	if root == nil || root == p || root == q {
		return root
	}
	l, r := lowest(root.Left, p, q), lowest(root.Right, p, q)
	if l == nil {
		return r
	} else if r == nil {
		return l
	}
	return root
}
