// Package driver is never imported. Its text is built beside a bare function,
// as package main, to call it on the cases. So that nothing clashes with the
// solution, every name here has a prefix, and built-in functions that people
// redeclare, such as min, new and copy, are not used. It keeps to the language
// of Go 1.12, since the home judge's version applies to it too.
//
// Its input is canonical and has been checked, so it reports no errors in it.
package driver

//lint:file-ignore U1000 the generated main calls judgekitRun

import (
	judgekitBufio "bufio"
	judgekitOS "os"
	judgekitReflect "reflect"
	judgekitStrconv "strconv"
)

type judgekitValue = judgekitReflect.Value

type judgekitDriver struct {
	in    *judgekitBufio.Reader
	word  []byte
	out   []byte // the answer so far
	fault string // what keeps it from being written

	// form names the special form of the current case, such as "cycle". An ordinary case has none.
	form string
	// nodes holds the nodes of a special case's first tree, or of its list with a cycle.
	nodes []judgekitValue
}

// judgekitRun answers every case on stdin. With methods, entry is a constructor.
func judgekitRun(entry interface{}, methods map[string]interface{}) {
	answers, err := judgekitOS.Create(judgekitOS.Args[1])
	d := &judgekitDriver{in: judgekitBufio.NewReaderSize(judgekitOS.Stdin, 1<<16)}
	for err == nil && d.accept('*') {
		d.out, d.fault = d.out[:0], ""
		if methods == nil {
			d.function(judgekitReflect.ValueOf(entry))
		} else {
			d.class(judgekitReflect.ValueOf(entry), methods)
		}
		if d.fault != "" {
			d.out = []byte("!" + d.fault)
		}
		_, err = answers.Write(append(d.out, '\n'))
	}
	if err != nil {
		judgekitGiveUp("keep the answer: " + err.Error())
	}
}

func judgekitGiveUp(what string) {
	judgekitOS.Stderr.WriteString("the judge could not " + what + "\n")
	judgekitOS.Exit(125)
}

func (d *judgekitDriver) function(f judgekitValue) {
	d.form, d.nodes = "", nil
	number, parameter := 0, ""
	if d.accept('!') {
		d.form, number, parameter = d.text(), int(d.integer()), d.text()
	}
	args := d.arguments(f, nil)
	if d.form == "cycle" && number >= 0 {
		d.nodes[len(d.nodes)-1].Elem().FieldByName("Next").Set(d.nodes[number])
	}
	names := d.nameNodes() // before the function can change their values

	answer := append(f.Call(args), args...)[0] // with no result, the first parameter
	switch {
	case d.form == "count":
		d.writeCounted(answer, parameter, args[number])
	case d.form == "node" || d.form == "cycle" && answer.Kind() == judgekitReflect.Ptr:
		if d.out = append(d.out, names[answer.Pointer()]...); len(d.out) == 0 {
			d.fault = "the answer must be one of the input's own nodes, not a new one"
		}
	default:
		d.write(answer)
	}
}

// nameNodes returns what the output calls each of the nodes, and nil, by address.
func (d *judgekitDriver) nameNodes() map[uintptr]string {
	names := map[uintptr]string{0: "null"}
	if d.form == "cycle" {
		names[0] = "no cycle"
	}
	for i, node := range d.nodes {
		if d.form == "cycle" {
			names[node.Pointer()] = "tail connects to node index " + judgekitStrconv.Itoa(i)
		} else {
			names[node.Pointer()] = judgekitStrconv.FormatInt(node.Elem().FieldByName("Val").Int(), 10)
		}
	}
	return names
}

func (d *judgekitDriver) writeCounted(count judgekitValue, parameter string, list judgekitValue) {
	d.write(count)
	n, _ := judgekitStrconv.Atoi(string(d.out))
	if n < 0 || n > list.Len() {
		length := judgekitStrconv.Itoa(list.Len())
		d.fault = "it returned " + string(d.out) + ", but " + parameter + " has " + length + " elements"
		return
	}
	d.out = append(d.out, ", "+parameter+" = "...)
	d.write(list.Slice(0, n))
}

func (d *judgekitDriver) class(constructor judgekitValue, methods map[string]interface{}) {
	calls := d.integer()
	d.text() // the constructor's name
	object := constructor.Call(d.arguments(constructor, nil))[0]
	if object.Kind() != judgekitReflect.Ptr {
		pointer := judgekitReflect.New(object.Type())
		pointer.Elem().Set(object)
		object = pointer
	}
	d.out = append(d.out, "[null"...)
	for ; calls > 1; calls-- {
		method := judgekitReflect.ValueOf(methods[d.text()])
		results := method.Call(d.arguments(method, []judgekitValue{object}))
		d.out = append(d.out, ',')
		if len(results) == 0 {
			d.out = append(d.out, "null"...)
		} else {
			d.write(results[0]) // now: a later call may change it
		}
	}
	d.out = append(d.out, ']')
}

// arguments reads those of f's arguments that are not given.
func (d *judgekitDriver) arguments(f judgekitValue, args []judgekitValue) []judgekitValue {
	for len(args) < f.Type().NumIn() {
		arg := judgekitReflect.New(f.Type().In(len(args))).Elem()
		d.read(arg)
		args = append(args, arg)
	}
	return args
}

// skipSeparators passes the commas and newlines between values, and returns the
// byte that it stops before, or 0 at the end.
func (d *judgekitDriver) skipSeparators() byte {
	for {
		if b, _ := d.in.ReadByte(); b != ',' && b != '\n' {
			d.in.UnreadByte()
			return b
		}
	}
}

// accept passes separators, and then the wanted byte if it comes next.
func (d *judgekitDriver) accept(wanted byte) bool {
	found := d.skipSeparators() == wanted
	if found {
		d.in.Discard(1)
	}
	return found
}

// token reads a number, true, false or null.
func (d *judgekitDriver) token() []byte {
	d.skipSeparators()
	d.word = d.word[:0]
	for b, err := d.in.ReadByte(); err == nil && b != ',' && b != '\n' && b != ']'; b, err = d.in.ReadByte() {
		d.word = append(d.word, b)
	}
	d.in.UnreadByte()
	return d.word
}

func (d *judgekitDriver) integer() int64 {
	n, _ := judgekitStrconv.ParseInt(string(d.token()), 10, 64)
	return n
}

func (d *judgekitDriver) text() string {
	d.accept('"')
	d.word = d.word[:0]
	for b, err := d.in.ReadByte(); err == nil && b != '"'; b, err = d.in.ReadByte() {
		if b == '\\' {
			b, _ = d.in.ReadByte()
			if b == 'u' {
				hex, _ := d.in.Peek(4)
				code, _ := judgekitStrconv.ParseUint(string(hex), 16, 8)
				d.in.Discard(4)
				b = byte(code)
			}
		}
		d.word = append(d.word, b)
	}
	return string(d.word)
}

func (d *judgekitDriver) read(v judgekitValue) {
	switch v.Kind() {
	case judgekitReflect.Int, judgekitReflect.Int32, judgekitReflect.Int64:
		v.SetInt(d.integer())
	case judgekitReflect.Uint32:
		v.SetUint(uint64(d.integer()))
	case judgekitReflect.Float64:
		x, _ := judgekitStrconv.ParseFloat(string(d.token()), 64)
		v.SetFloat(x)
	case judgekitReflect.Bool:
		v.SetBool(string(d.token()) == "true")
	case judgekitReflect.String:
		v.SetString(d.text())
	case judgekitReflect.Uint8:
		v.SetUint(uint64(d.text()[0]))
	case judgekitReflect.Slice:
		d.accept('[')
		v.Set(judgekitReflect.MakeSlice(v.Type(), 0, 0))
		for n := 0; !d.accept(']'); n++ {
			v.Grow(1)
			v.SetLen(n + 1)
			d.read(v.Index(n))
		}
	case judgekitReflect.Ptr:
		if !d.accept('@') {
			d.readNodes(v)
			return
		}
		value := d.integer()
		for _, node := range d.nodes {
			if node.Elem().FieldByName("Val").Int() == value {
				v.Set(node)
			}
		}
	}
}

// judgekitLinks returns the places of Val, and of the fields that lead on, in a
// *ListNode or *TreeNode. A list is a tree with one child a node. The type may be
// from the user's own package, under any name, so its fields are checked here.
func judgekitLinks(pointer judgekitReflect.Type) (value int, links []int) {
	node := pointer.Elem()
	names, fields := []string{"Val", "Next"}, "Val int and Next *ListNode"
	if _, hasLeft := node.FieldByName("Left"); node.Name() == "TreeNode" || node.Name() != "ListNode" && hasLeft {
		names, fields = []string{"Val", "Left", "Right"}, "Val int, Left *TreeNode and Right *TreeNode"
	}
	wanted := judgekitReflect.TypeOf(0)
	for _, name := range names {
		field, _ := node.FieldByName(name)
		if field.Type != wanted || len(field.Index) != 1 {
			judgekitGiveUp("pass a node: " + node.Name() + " is not LeetCode's, which has the fields " + fields)
		}
		wanted = pointer
		links = append(links, field.Index[0])
	}
	return links[0], links[1:]
}

// readNodes fills the open places of a list or a tree, in level order.
func (d *judgekitDriver) readNodes(root judgekitValue) {
	value, links := judgekitLinks(root.Type())
	keeps := d.form != "" && d.nodes == nil && (len(links) == 2 || d.form == "cycle")
	d.accept('[')
	for open := []judgekitValue{root}; !d.accept(']'); open = open[1:] {
		n, err := judgekitStrconv.ParseInt(string(d.token()), 10, 64)
		if err != nil {
			continue // null
		}
		open[0].Set(judgekitReflect.New(root.Type().Elem()))
		node := open[0].Elem()
		node.Field(value).SetInt(n)
		if keeps {
			d.nodes = append(d.nodes, node.Addr())
		}
		for _, link := range links {
			open = append(open, node.Field(link))
		}
	}
}

func (d *judgekitDriver) write(v judgekitValue) {
	switch v.Kind() {
	case judgekitReflect.Int, judgekitReflect.Int32, judgekitReflect.Int64:
		d.out = judgekitStrconv.AppendInt(d.out, v.Int(), 10)
	case judgekitReflect.Uint32:
		d.out = judgekitStrconv.AppendUint(d.out, v.Uint(), 10)
	case judgekitReflect.Float64:
		d.out = judgekitStrconv.AppendFloat(d.out, v.Float(), 'f', -1, 64)
	case judgekitReflect.Bool:
		d.out = judgekitStrconv.AppendBool(d.out, v.Bool())
	case judgekitReflect.String:
		d.writeText(v.String())
	case judgekitReflect.Uint8:
		d.writeText(string([]byte{byte(v.Uint())}))
	case judgekitReflect.Slice:
		d.out = append(d.out, '[')
		for i := 0; i < v.Len(); i++ {
			if i > 0 {
				d.out = append(d.out, ',')
			}
			d.write(v.Index(i))
		}
		d.out = append(d.out, ']')
	case judgekitReflect.Ptr:
		d.writeNodes(v)
	}
}

func (d *judgekitDriver) writeText(s string) {
	const hex = "0123456789abcdef"
	d.out = append(d.out, '"')
	for _, b := range []byte(s) {
		switch {
		case b == '"' || b == '\\':
			d.out = append(d.out, '\\', b)
		case b < ' ':
			d.out = append(d.out, '\\', 'u', '0', '0', hex[b/16], hex[b%16])
		default:
			d.out = append(d.out, b)
		}
	}
	d.out = append(d.out, '"')
}

func (d *judgekitDriver) writeNodes(root judgekitValue) {
	value, links := judgekitLinks(root.Type())
	if judgekitHasCycle(root, links) {
		d.fault = "the answer has a cycle: a " + root.Type().Elem().Name() + " leads back to itself"
		return
	}
	d.out = append(d.out, '[')
	end := len(d.out) // of the last node: no null may follow that
	for queue := []judgekitValue{root}; len(queue) > 0; queue = queue[1:] {
		if queue[0].IsNil() {
			d.out = append(d.out, "null,"...)
			continue
		}
		node := queue[0].Elem()
		d.write(node.Field(value))
		end = len(d.out)
		d.out = append(d.out, ',')
		for _, link := range links {
			queue = append(queue, node.Field(link))
		}
	}
	d.out = append(d.out[:end], ']')
}

// judgekitHasCycle searches depth first. Subtrees may be shared, so only a node
// that is its own ancestor counts. Where there is one, the path repeats for
// ever, and so some node is the same as the one at half its depth.
func judgekitHasCycle(root judgekitValue, links []int) bool {
	type visit struct {
		node  judgekitValue
		depth int
	}
	var path []uintptr
	for stack := []visit{{root, 0}}; len(stack) > 0; {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if top.node.IsNil() {
			continue
		}
		path = append(path[:top.depth], top.node.Pointer())
		if top.depth > 0 && path[top.depth] == path[top.depth/2] {
			return true
		}
		for _, link := range links {
			if child := top.node.Elem().Field(link); !child.IsNil() {
				stack = append(stack, visit{child, top.depth + 1})
			}
		}
	}
	return false
}
