// Site writes dtlab's web pages into a folder, and can serve them. It needs only Go.
//
//	go run ./cmd/dtlab-web/site [-o FOLDER] [-serve ADDRESS]
package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"dtlab/cmd/internal/takehome"
)

// sources holds the files that are published as they are, and those that dtlab.js is made of.
//
//go:embed static element
var sources embed.FS

func main() {
	folder := flag.String("o", "dist/web", "the `folder` to write")
	address := flag.String("serve", "", "serves it at this `address`, such as localhost:8000")
	flag.Parse()
	log.SetFlags(0)
	if err := write(*folder); err != nil {
		log.Fatal(err)
	}
	fmt.Println("Wrote", *folder)
	if *address == "" {
		return
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Open http://%s/, or the course at http://%[1]s/learn.html. Ctrl-C stops the server.\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(*folder))))
}

func write(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	contents := map[string]func() ([]byte, error){"dtlab.js": script, "wasm_exec.js": goRuntime, "dtlab.wasm.gzip": program}
	static, err := sources.ReadDir("static")
	for _, file := range static {
		contents[file.Name()] = func() ([]byte, error) { return sources.ReadFile("static/" + file.Name()) }
	}
	for _, language := range takehome.Languages {
		contents["loop"+language.Extensions[0]] = func() ([]byte, error) { return []byte(language.Source()), nil }
	}
	errs := []error{err}
	for name, content := range contents {
		data, err := content()
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), data, 0o666)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// modules are the element's, each after those whose values it needs as it loads.
var modules = []string{"dom", "program", "widgets", "controls", "input", "address", "bindings", "screentest", "report", "view", "element"}

// moduleSyntax is what must go for modules to be joined into one script, which a page can load in any way.
var moduleSyntax = regexp.MustCompile(`(?m)^import .*\n|^export `)

// goRuntime returns the script that runs a Go program, which must come from the Go that builds it.
func goRuntime() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("finding Go's folder: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}

// script returns the element's modules, after Go's runtime.
func script() ([]byte, error) {
	runtime, err := goRuntime()
	styles, stylesErr := sources.ReadFile("element/element.css")
	quoted, quoteErr := json.Marshal(string(styles))
	errs := []error{err, stylesErr, quoteErr}
	// In a function of its own, Go's class is ours even on a page that has another program's.
	text := fmt.Appendf(nil, "(() => {\n\"use strict\";\nconst theirs = globalThis.Go;\n%s\nconst Go = globalThis.Go;\nglobalThis.Go = theirs;\n", runtime)
	text = fmt.Appendf(text, "const STYLES = %s;\n", quoted)
	for _, name := range modules {
		module, err := sources.ReadFile("element/" + name + ".js")
		text, errs = append(text, moduleSyntax.ReplaceAll(module, nil)...), append(errs, err)
	}
	return append(text, "})();\n"...), errors.Join(errs...)
}

// inlined are the packages that work in every frame. Inlining makes the download larger, so the others go without.
var inlined = []string{
	"dtlab/gfx/...", "dtlab/scenes/...", "dtlab/sim", "github.com/go-gl/mathgl/...",
	"runtime", "internal/...", "syscall/js", "math/...", "image", "slices", "sort", "cmp",
}

// program returns the WebAssembly, gzipped.
func program() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "dtlab-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // it is in the system's folder for such files
	name := filepath.Join(scratch, "dtlab.wasm")
	flags := []string{"build", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, packages := range inlined {
		flags = append(flags, "-gcflags="+packages+"=")
	}
	build := exec.Command("go", append(flags, "-o", name, "dtlab/cmd/dtlab-web")...)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("building the program: %w", err)
	}
	wasm, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is a valid one
	_, err = packer.Write(wasm)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}
