package btxml

import (
	"fmt"
	"path"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// Parsed is a well-formed file. Copies of it may be part of any number of graphs.
type Parsed struct {
	// File is what goes into Graph.Files. The caller sets the fields that say what part it has in a graph.
	File graph.File
	doc  *markup.Document
}

// Parse reads a file. One that is broken or past the limits of a graph gives an *Error under the given name.
func Parse(name string, data []byte) (Parsed, error) {
	file, err := decode(data)
	if err != nil {
		return Parsed{}, inFile(name, err)
	}
	doc, err := parse(name, file.Text)
	return Parsed{File: *file, doc: doc}, err
}

func parse(name, text string) (*markup.Document, error) {
	doc, err := markup.Parse(text, limits)
	if err != nil {
		return nil, inFile(name, err)
	}
	if root := doc.Root; root.Name != rootTag && root.Named(treeTag) == nil && root.Named(modelsTag) == nil {
		message := fmt.Sprintf("a BehaviorTree.CPP file has <root> around its trees, but this one has <%s>", root.Name)
		return nil, &Error{File: name, Line: root.Line, Column: root.Column, Message: message}
	}
	return doc, nil
}

// parseAll parses the files of a graph, or for a graph with no top-level file a blank one.
func parseAll(g *graph.Graph) (top string, files map[string]Parsed, err error) {
	top, texts := g.TopFile(), g.Files
	if top == "" {
		top, texts = defaultName, map[string]*graph.File{defaultName: {Text: blankFile}}
	}
	files = make(map[string]Parsed, len(texts))
	for _, key := range sortedKeys(texts) {
		doc, err := parse(key, texts[key].Text)
		if err != nil {
			return "", nil, err
		}
		files[key] = Parsed{File: *texts[key], doc: doc}
	}
	return top, files, nil
}

// HasTrees reports whether the file itself defines a tree.
func (p Parsed) HasTrees() bool { return p.doc.Root.Named(treeTag) != nil }

// Include is an <include> element.
type Include struct {
	// Path has forward slashes. It is relative to the share folder of the ROS package, if Package names one, else to
	// the folder of the including file.
	Path, Package string
	Line          int
}

// Includes returns the file's includes, in order.
func (p Parsed) Includes() []Include {
	var includes []Include
	for _, e := range p.doc.Root.Named(includeTag) {
		include := Include{Path: strings.ReplaceAll(e.Get("path"), `\`, "/"), Line: e.Line}
		if !path.IsAbs(include.Path) { // BehaviorTree.CPP ignores the package of an absolute path.
			include.Package = e.Get("ros_pkg")
		}
		includes = append(includes, include)
	}
	return includes
}

// Target names the included file, given the key of the including one. The name is its key or one of its Aliases.
func (i Include) Target(from string) string {
	switch {
	case i.Package != "":
		return "package://" + i.Package + "/" + path.Clean(i.Path)
	case path.IsAbs(i.Path):
		return path.Clean(i.Path)
	default:
		return path.Join(path.Dir(from), i.Path)
	}
}

// Offer is a tree that a file defines, or a type that it has a model of.
type Offer struct {
	Name string
	// Model is "" for a tree. Two models for which it is the same have the same kind and ports.
	Model string
}

// Offers lists what other files may borrow from this one.
func (p Parsed) Offers() (offers []Offer) {
	for _, e := range p.doc.Root.Named(treeTag) {
		offers = append(offers, Offer{Name: e.Get(idAttr)})
	}
	for e := range models(p.doc.Root) {
		if isCall(e) {
			continue
		}
		words := []string{e.Name}
		for _, port := range e.Children {
			words = append(words, port.Name)
			for _, a := range port.Attrs() {
				words = append(words, a.Name, a.Value())
			}
		}
		offers = append(offers, Offer{Name: e.Get(idAttr), Model: strings.Join(words, "\x00")})
	}
	return offers
}
