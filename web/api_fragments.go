package web

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/live/wire"
)

// conversion asks for XML as a fragment, or for a fragment as XML.
type conversion struct {
	XML      string         `json:"xml"`
	Fragment btxml.Fragment `json:"fragment"`
	Version  int            `json:"version"`
}

func readConversion(w http.ResponseWriter, r *http.Request) (conversion, error) {
	asked, err := readJSON[conversion](w, r, maxGraphBytes)
	if asked.Version = cmp.Or(asked.Version, 4); err == nil && asked.Version != 3 && asked.Version != 4 {
		err = wire.Errorf(wire.CodeInvalid, "version is %d; use 3 or 4", asked.Version)
	}
	return asked, err
}

func (s *Server) fragmentFromXML(w http.ResponseWriter, r *http.Request) error {
	asked, err := readConversion(w, r)
	if err != nil {
		return err
	}
	fragment, err := btxml.ImportFragment(asked.XML, asked.Version, s.hub.Catalog())
	if fault, ok := errors.AsType[*btxml.Error](err); ok {
		return wire.Errorf(wire.CodeInvalid, "line %d, column %d: %s", fault.Line, fault.Column, fault.Message)
	}
	if err != nil {
		return wire.Errorf(wire.CodeInvalid, "%v", err)
	}
	return sendJSON(w, http.StatusOK, fragment)
}

func (s *Server) fragmentToXML(w http.ResponseWriter, r *http.Request) error {
	asked, err := readConversion(w, r)
	if err != nil {
		return err
	}
	xml, err := btxml.ExportFragment(&asked.Fragment, asked.Version, s.hub.Catalog())
	if err != nil {
		return wire.Errorf(wire.CodeInvalid, "the fragment cannot be written: %v", err)
	}
	return sendJSON(w, http.StatusOK, map[string]string{"xml": xml})
}
