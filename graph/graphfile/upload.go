package graphfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/graft/graft/internal/strictjson"
)

// maxUploadFiles is the most XML and JSON files in one upload.
const maxUploadFiles = 2_000

// Upload is a file that a user sent. Its name is a relative path with slashes, or that of a zip.
type Upload struct {
	Name string
	Data []byte
}

// uploads is the shelf of the files that were sent together. It knows nothing of the disk.
type uploads struct {
	files map[string]*content
	// paths holds the keys of files in the order in which they came.
	paths []string
	// chosen marks the files that were sent by themselves, and not as part of a folder or a zip.
	chosen map[string]bool
	size   uint64
}

func (u *uploads) load(path string) (*content, error) {
	if c := u.files[path]; c != nil {
		return c, nil
	}
	return nil, fs.ErrNotExist
}

func (*uploads) identity(path string) string { return path }

func (u *uploads) packageFolders(name string) []string {
	var folders []string
	for _, path := range u.paths {
		for folder := filepath.Dir(path); folder != "."; folder = filepath.Dir(folder) {
			if filepath.Base(folder) == name {
				folders = append(folders, folder)
			}
		}
	}
	return slices.Compact(folders)
}

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK")) }

// localName refuses a name that leads out of the upload.
func localName(name string) (string, error) {
	slashed := path.Clean(strings.ReplaceAll(name, `\`, "/"))
	const longestPath = 1024
	if !fs.ValidPath(slashed) || len(slashed) > longestPath {
		return "", fmt.Errorf("the name %.80q is not a plain path in UTF-8 inside the upload; rename the file", name)
	}
	return filepath.FromSlash(slashed), nil
}

// add adds a file, or those of a zip. Beside other uploads, a zip is a folder of its own.
func (u *uploads) add(upload Upload, alone bool) error {
	name, err := localName(upload.Name)
	if err != nil {
		return err
	}
	chosen := filepath.Dir(name) == "."
	switch {
	case chosen && isZip(upload.Data) && alone:
		return u.addZip("", upload.Data)
	case chosen && isZip(upload.Data):
		return u.addZip(name, upload.Data)
	case !chosen && !HasExtension(name):
		return nil
	}
	if err := u.makeRoom(1, uint64(len(upload.Data))); err != nil {
		return err
	}
	u.chosen[name] = chosen
	return u.addFile(name, upload.Data)
}

func (u *uploads) makeRoom(files int, size uint64) error {
	if u.size += min(size, MaxBytes+1); u.size > MaxBytes || len(u.paths)+files > maxUploadFiles {
		return fmt.Errorf("the upload is %w: the limit is %d MiB unpacked, in %d XML and JSON files",
			ErrTooLarge, MaxBytes>>20, maxUploadFiles)
	}
	return nil
}

// addFile goes by a file's content, since the name of an upload may be made up.
func (u *uploads) addFile(name string, data []byte) error {
	if u.files[name] != nil {
		return fmt.Errorf("two files are called %s; rename one", filepath.ToSlash(name))
	}
	text, err := strictjson.FileText(data)
	c, shown := &content{}, filepath.ToSlash(name)
	switch text = bytes.TrimSpace(text); {
	case err != nil:
		c.fault = fmt.Errorf("%s: the file is not text: %w", shown, err)
	case len(text) == 0:
		c.fault = fmt.Errorf("%s: the file is empty; send a graph as XML or JSON", shown)
	case text[0] == '{' || bytes.ContainsRune(text, '<'):
		c = readContent(shown, data, text[0] == '{')
	default:
		c.fault = fmt.Errorf("%s: the file is neither BehaviorTree.CPP XML nor a graph in JSON", shown)
	}
	c.related = c.related || u.chosen[name]
	u.files[name], u.paths = c, append(u.paths, name)
	return nil
}

// addZip checks all the sizes before it unpacks anything. The reader gives no more than the size that an entry states.
func (u *uploads) addZip(folder string, data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fmt.Errorf("the zip cannot be read: %w", err)
	}
	entries := slices.DeleteFunc(archive.File, func(entry *zip.File) bool {
		return !entry.Mode().IsRegular() || !HasExtension(entry.Name) || isHidden(path.Base(entry.Name))
	})
	for _, entry := range entries {
		if err := u.makeRoom(len(entries), entry.UncompressedSize64); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		name, err := localName(entry.Name)
		if err != nil {
			return err
		}
		data, err := unpack(entry)
		if err != nil {
			return fmt.Errorf("%s in the zip cannot be read: %w", entry.Name, err)
		}
		if err := u.addFile(filepath.Join(folder, name), data); err != nil {
			return err
		}
	}
	return nil
}

func unpack(entry *zip.File) ([]byte, error) {
	file, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

// visible returns the paths that a search of a folder would list. The folders that hold all of them do not count.
func (u *uploads) visible() []string {
	foldersOf := func(path string) []string {
		names := strings.Split(path, string(filepath.Separator))
		return names[:len(names)-1]
	}
	var shared []string
	for i, path := range u.paths {
		folders := foldersOf(path)
		if i == 0 {
			shared = folders
		}
		for len(shared) > len(folders) || !slices.Equal(shared, folders[:len(shared)]) {
			shared = shared[:len(shared)-1]
		}
	}
	return slices.DeleteFunc(slices.Clone(u.paths), func(path string) bool {
		return !u.chosen[path] &&
			(slices.ContainsFunc(foldersOf(path)[len(shared):], IsSkipped) || isHidden(filepath.Base(path)))
	})
}
