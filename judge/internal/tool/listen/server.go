// Package listen takes problems from the Competitive Companion browser extension,
// and gives each a folder.
//
// Start at Serve. task.go stores one problem, and links.go knows the judges' addresses.
package listen

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"mime"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

const maxBody = 16 << 20

// Listen opens the port on both loopback addresses, since a browser's
// localhost may be either. A machine may lack one of them.
func Listen(port int) (listeners []net.Listener, err error) {
	for _, host := range []string{"127.0.0.1", "::1"} {
		var listener net.Listener
		listener, err = net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
		const inUseOnWindows = syscall.Errno(10048)
		if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
			for _, open := range listeners {
				open.Close()
			}
			return nil, fmt.Errorf("port %d is busy on %s; close the program that has it, or use --port", port, host)
		} else if err == nil {
			listeners = append(listeners, listener)
			port = listener.Addr().(*net.TCPAddr).Port // the system's choice for 0
		}
	}
	if len(listeners) == 0 {
		return nil, fmt.Errorf("cannot listen on port %d: %w", port, err)
	}
	return listeners, nil
}

// Serve hands each task to take, one at a time, until ctx ends. It tells
// refused of each request that it turns away.
func Serve(ctx context.Context, listeners []net.Listener, take func(Task) error, refused func(error)) error {
	var taking sync.Mutex
	server := &http.Server{
		ReadTimeout: 3 * time.Second, WriteTimeout: 10 * time.Second, ErrorLog: log.New(io.Discard, "", 0),
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			task, code, err := read(w, r)
			if err == nil {
				taking.Lock()
				defer taking.Unlock()
				code = http.StatusInternalServerError
				err = take(task)
			}
			if err != nil {
				refused(err)
				http.Error(w, err.Error(), code)
			}
		}),
	}
	stopped := make(chan error, len(listeners))
	for _, listener := range listeners {
		go func() { stopped <- server.Serve(listener) }()
	}
	defer taking.Lock() // never leave a folder half made
	defer server.Close()
	select {
	case <-ctx.Done():
		return nil
	case err := <-stopped:
		return err
	}
}

// read returns the task in a request, if the extension has sent that. Any web page
// can post to localhost, or point its own host name at it.
func read(w http.ResponseWriter, r *http.Request) (task Task, code int, err error) {
	host := (&url.URL{Host: r.Host}).Hostname()
	origin := r.Header.Get("Origin")
	scheme, _, _ := strings.Cut(origin, "://")
	contentType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch {
	case !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback():
		return task, http.StatusForbidden, fmt.Errorf("the Host %.80q is not local", r.Host)
	case origin != "" && scheme != "extension" && !strings.HasSuffix(scheme, "-extension"):
		return task, http.StatusForbidden, fmt.Errorf("the Origin %.80q is not a browser extension", origin)
	case r.Method != http.MethodPost:
		return task, http.StatusMethodNotAllowed, errors.New("the method is not POST")
	case contentType != "application/json":
		err := fmt.Errorf("the content type %.80q is not application/json", contentType)
		return task, http.StatusUnsupportedMediaType, err
	}
	var body []byte
	if r.ContentLength <= maxBody {
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	}
	if r.ContentLength > maxBody || errors.As(err, new(*http.MaxBytesError)) {
		return task, http.StatusRequestEntityTooLarge, errors.New("the body is over 16 MB")
	}
	if err != nil {
		return task, http.StatusRequestTimeout, fmt.Errorf("the request stalled: %w", err)
	}
	if err := json.Unmarshal(body, &task); err != nil {
		return task, http.StatusBadRequest, fmt.Errorf("bad JSON: %w", err)
	}
	if task.Name == "" && task.URL == "" {
		return task, http.StatusBadRequest, errors.New("the JSON has neither a name nor a url")
	}
	return task, http.StatusOK, nil
}
