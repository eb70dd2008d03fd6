package outfile

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"dtlab/cmd/dtlab/internal/shutdown"
)

// A Draft is a temporary file or folder, NAME.partial.EXT, that holds an output
// until it is complete. Its name is always a new one. Unless it is published or
// kept, Close removes it, and so does the program's exit.
type Draft struct {
	Path string

	name    string                  // the user's name for the output
	publish func(path string) error // moves the draft into place
	release func()
	kept    bool
	writing atomic.Pointer[os.File] // for remove, which an exit calls on another goroutine
}

// Replace writes a file by way of a draft.
func Replace(ctx context.Context, name string, write func(io.Writer) error) error {
	draft, err := NewDraft(name)
	if err != nil {
		return err
	}
	defer draft.Close()
	return draft.Complete(ctx, write)
}

// NewDraft makes an empty draft of a file. It refuses one that is read-only.
// If name is a link, the file that it points to is the one replaced.
func NewDraft(name string) (*Draft, error) {
	old, err := replaceable(name)
	if err != nil {
		return nil, err
	}
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm() | 0o200 // a private file's draft is private too
	}
	target := followLinks(name)
	draft := &Draft{name: name, publish: func(path string) error { return Move(path, target) }}
	// Beside the target, because only a rename within one disk replaces a file in a single step.
	extension := filepath.Ext(target)
	return draft.create(strings.TrimSuffix(target, extension), extension, func(path string) error {
		file, err := os.OpenFile(path, createFlags, mode)
		if err != nil {
			return err
		}
		return file.Close()
	})
}

// NewFolderDraft makes the empty folder stem.partial as a draft of the folder
// name. Publishing it calls publish with its path.
func NewFolderDraft(name, stem string, publish func(path string) error) (*Draft, error) {
	draft := &Draft{name: name, publish: publish}
	return draft.create(stem, "", func(path string) error { return os.Mkdir(path, 0o777) })
}

func (d *Draft) create(stem, extension string, create func(path string) error) (*Draft, error) {
	var err error
	d.release, err = shutdown.Guard(func() error {
		d.Path, err = firstFreeName(stem+".partial", extension, create)
		return err
	}, d.remove)
	if err != nil {
		return nil, cannotWrite(d.name, err)
	}
	return d, nil
}

// Complete writes a file's draft and, unless ctx has ended by then, publishes it.
func (d *Draft) Complete(ctx context.Context, write func(io.Writer) error) error {
	file, err := os.OpenFile(d.Path, os.O_WRONLY, 0)
	if err == nil {
		d.writing.Store(file)
		err = cmp.Or(write(file), file.Close())
	}
	if err != nil || ctx.Err() != nil {
		return cmp.Or(ctx.Err(), cannotWrite(d.name, err))
	}
	return d.Publish()
}

// Publish puts the draft in the place of the output.
func (d *Draft) Publish() error {
	if err := flush(d.Path); err != nil {
		return cannotWrite(d.name, err)
	}
	if err := shutdown.Uninterrupted(func() error { return d.publish(d.Path) }); err != nil {
		return cannotWrite(d.name, err)
	}
	d.Keep() // the path is free again, and may soon be another process's draft
	return nil
}

// Keep leaves the draft on the disk, whatever happens next.
func (d *Draft) Keep() {
	d.kept = true
	d.release()
}

// Close removes a draft that was neither published nor kept.
func (d *Draft) Close() {
	if !d.kept {
		d.remove()
		d.release()
	}
}

// remove ignores errors, because the reason for giving up matters more.
func (d *Draft) remove() {
	_ = d.writing.Load().Close() // Windows cannot remove an open file
	_ = os.RemoveAll(d.Path)
}

// Move renames a file, and gives it the permissions of the one that it replaces.
func Move(from, to string) error {
	if old, err := os.Stat(to); err == nil && old.Mode().IsRegular() {
		_ = os.Chmod(from, old.Mode()) // some disks have no permissions to keep
	}
	return os.Rename(from, to)
}

// followLinks returns what a link points to, even if that does not exist yet.
// It cleans no path, because a/link/.. need not be a.
func followLinks(name string) string {
	const maxLinks = 255 // more than any system follows
	for range maxLinks {
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(name)
			target = folder + target
		}
		name = target
	}
	return name
}

// flush waits for a file to reach the disk, as some disks report only then that they are full.
func flush(path string) error {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(file.Sync(), file.Close())
}
