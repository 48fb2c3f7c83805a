package graphstore

import "context"

// Setup is the stored configuration of one run. The store does not look into JSON.
type Setup struct {
	Run  string
	JSON []byte
}

// Setups returns the setups of a graph's runs, sorted by name.
func (s *Store) Setups(ctx context.Context, id string) ([]Setup, error) {
	return collectOf(ctx, s, func(setup *Setup) []any { return []any{&setup.Run, &setup.JSON} },
		`SELECT run, setup FROM setups WHERE graph = ? ORDER BY run`, id)
}

// PutSetup stores a run's setup in place of any that it had.
func (s *Store) PutSetup(ctx context.Context, id, run string, setup []byte) error {
	if err := checkName("run", run); err != nil {
		return err
	}
	return s.updateGraph(ctx, `REPLACE INTO setups (graph, run, setup) VALUES (?, ?, ?)`, id, run, string(setup))
}

// DeleteSetup forgets a run's setup, if it has one.
func (s *Store) DeleteSetup(ctx context.Context, id, run string) error {
	return s.updateGraph(ctx, `DELETE FROM setups WHERE graph = ? AND run = ?`, id, run)
}
