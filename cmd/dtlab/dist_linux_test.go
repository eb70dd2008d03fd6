package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// homebrewGo stands in for a Go whose licence lies beside its GOROOT, not in it. It builds nothing.
const homebrewGo = `#!/bin/sh
case "$*" in
"env GOROOT") echo "$PWD/go/libexec" ;;
"env GOOS") echo "${GOOS:-darwin}" ;;
"env GOARCH") echo arm64 ;;
run*) mkdir -p "$4" ;;
esac
`

func TestDistFindsTheLicenceOfHomebrewsGo(t *testing.T) {
	d := &desktop{t: t, folder: t.TempDir()}
	output(t, d.folder, "mkdir", "-p", "bin", "docs", "go/libexec")
	d.write("README.md", "")
	d.write("go/LICENSE", "the licence of Homebrew's Go")
	d.write("bin/go", homebrewGo)
	output(t, d.folder, "chmod", "+x", "bin/go")
	script, err := os.Open("../../.make/dist.sh")
	if err != nil {
		t.Fatal(err)
	}
	defer script.Close() //nolint:errcheck // nothing was written

	dist := exec.Command("sh", "-s", "1.0", "")
	dist.Dir, dist.Stdin = d.folder, script
	dist.Env = append(os.Environ(), "GOOS=", "PATH="+d.folder+"/bin:"+os.Getenv("PATH"))
	if printed, err := dist.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	const name = "dtlab-1.0-macos-arm64"
	if notices := output(t, d.folder, "tar", "-xOf", "dist/"+name+".tar.gz", name+"/NOTICES.txt"); !strings.Contains(string(notices), "Homebrew's Go") {
		t.Errorf("the notices are:\n%s", notices)
	}
}
