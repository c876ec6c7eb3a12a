package source

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/leetcode"
)

// A GoProgram is the files of a package main. Each line of the user's stands
// at its own number, so that errors name real lines.
type GoProgram struct {
	Files  []File // the parts taken from files beside the solution, and then the solution
	Driver []byte // a further file that calls a bare function; nil for a whole program
	// Libraries are the imports from outside the standard library.
	Libraries []string
	HasMain   bool
}

// ImportsRand reports whether the compiled text imports math/rand or math/rand/v2. That
// counts an import that the judge supplies, and not that of a sibling's unused part.
func (p GoProgram) ImportsRand() bool {
	for _, file := range p.Files {
		for _, spec := range parseGo(file.Name, file.Text).Imports {
			if strings.HasPrefix(ImportPath(spec), "math/rand") {
				return true
			}
		}
	}
	return false
}

// A File is a text to compile, with the name of the user's file that it is from.
type File struct {
	Name string
	Text []byte
}

// completeGo gives a Go source what it needs to be a program. It looks only at
// syntax: checking types would cost a plain solution time and memory.
func completeGo(name string, content []byte, options Options) (GoProgram, *leetcode.Signature, error) {
	solution := parseGo(name, content)
	isBare := options.Function != "" && !solution.hasMain()
	switch {
	case isBare && solution.err != nil:
		return GoProgram{}, nil, solution.err
	case !isBare && (solution.err != nil || solution.lacksClause || solution.Name.Name != "main"):
		// The compiler says best what is wrong.
		return GoProgram{Files: []File{{name, content}}, HasMain: solution.hasMain()}, nil, nil
	}

	files := []*goFile{solution}
	if !options.Alone {
		siblings, err := takeFromSiblings(solution, isBare, options.Go)
		if err != nil {
			return GoProgram{}, nil, err
		}
		files = append(siblings, solution)
	}
	declared := map[string]bool{}
	var decls []ast.Decl // in which to find the function, or the class's methods
	for _, file := range files {
		for _, p := range file.countingPieces() {
			decls = append(decls, p.decl)
			for _, id := range p.names {
				declared[id.Name] = true
			}
		}
	}
	program := GoProgram{HasMain: solution.hasMain()}
	for _, file := range files {
		program.Files = append(program.Files, File{file.name, file.asPackageMain(isBare, declared)})
		program.Libraries = append(program.Libraries, file.libraries()...)
	}
	if !isBare {
		return program, nil, nil
	}
	for id := range solution.unresolved {
		if leetcode.IsHiddenAPI(id.Name) && !declared[id.Name] && !options.BuildOnly && solution.calls(id) {
			return GoProgram{}, nil, leetcode.Unsupported("the hidden API " + id.Name)
		}
	}
	var signature *leetcode.Signature
	var err error
	if !options.BuildOnly {
		signature, err = leetcode.SignatureOf(decls, options.Function)
	}
	if errors.Is(err, leetcode.ErrMissing) {
		return GoProgram{}, nil, &CompileError{Output: fmt.Sprintf("%s: %v", name, err)}
	}
	if err != nil {
		return GoProgram{}, nil, fmt.Errorf("%s: %w", name, err)
	}
	lacks := func(name string) bool { return !declared[name] }
	hasDotImport := func(f *goFile) bool { return f.imports(".") && f.libraries() != nil }
	if slices.ContainsFunc(files, hasDotImport) { // only the type checker knows what that declares
		isUndefined := undefinedIn(files)
		lacks = func(name string) bool { return isUndefined[name] }
	}
	program.Driver = leetcode.Driver(signature, lacks)
	return program, signature, nil
}

// calls reports whether a bracket follows a name.
func (f *goFile) calls(id *ast.Ident) bool {
	return bytes.HasPrefix(f.content[offset(id.End()):], []byte("("))
}

// Stub returns the empty function or class that a Go source fills in, with no package
// clause. It is "" if the source has none.
func Stub(path, function string) string {
	content, _ := text.ReadFile(path)
	if stub, err := leetcode.Stub(parseGo(path, content).Decls, function); err == nil && lang.Of(path) == lang.Go {
		return stub
	}
	return ""
}

// standard lists the standard library of Go 1.22. Only whole paths tell, since a
// user's module may be called container or structs. A newer package is taken for
// a library, which costs only the cache.
var standard = strings.Fields(`C
	archive/tar archive/zip bufio bytes cmp compress/bzip2 compress/flate compress/gzip compress/lzw compress/zlib
	container/heap container/list container/ring context crypto crypto/aes crypto/cipher crypto/des crypto/dsa
	crypto/ecdh crypto/ecdsa crypto/ed25519 crypto/elliptic crypto/hmac crypto/md5 crypto/rand crypto/rc4
	crypto/rsa crypto/sha1 crypto/sha256 crypto/sha512 crypto/subtle crypto/tls crypto/x509 crypto/x509/pkix
	database/sql database/sql/driver debug/buildinfo debug/dwarf debug/elf debug/gosym debug/macho debug/pe
	debug/plan9obj embed encoding encoding/ascii85 encoding/asn1 encoding/base32 encoding/base64 encoding/binary
	encoding/csv encoding/gob encoding/hex encoding/json encoding/pem encoding/xml errors expvar flag fmt go/ast
	go/build go/build/constraint go/constant go/doc go/doc/comment go/format go/importer go/parser go/printer
	go/scanner go/token go/types go/version hash hash/adler32 hash/crc32 hash/crc64 hash/fnv hash/maphash html
	html/template image image/color image/color/palette image/draw image/gif image/jpeg image/png
	index/suffixarray io io/fs io/ioutil iter log log/slog log/syslog maps math math/big math/bits math/cmplx
	math/rand math/rand/v2 mime mime/multipart mime/quotedprintable net net/http net/http/cgi net/http/cookiejar
	net/http/fcgi net/http/httptest net/http/httptrace net/http/httputil net/http/pprof net/mail net/netip net/rpc
	net/rpc/jsonrpc net/smtp net/textproto net/url os os/exec os/signal os/user path path/filepath plugin reflect
	regexp regexp/syntax runtime runtime/coverage runtime/debug runtime/metrics runtime/pprof runtime/race
	runtime/trace slices sort strconv strings sync sync/atomic syscall testing testing/fstest testing/iotest
	testing/quick testing/slogtest text/scanner text/tabwriter text/template text/template/parse time time/tzdata
	unicode unicode/utf16 unicode/utf8 unsafe`)

func isStandard(importPath string) bool { return slices.Contains(standard, importPath) }
