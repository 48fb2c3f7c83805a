-- Times are nanoseconds since the Unix epoch.

-- +goose Up
CREATE TABLE graphs (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    head    INTEGER NOT NULL, -- the newest revision
    nodes   INTEGER NOT NULL, -- how many nodes it has
    updated INTEGER NOT NULL,
    deleted INTEGER           -- when the graph was deleted; it can be restored
) STRICT;

CREATE TABLE revisions (
    graph    TEXT NOT NULL REFERENCES graphs,
    revision INTEGER NOT NULL,
    time     INTEGER NOT NULL,
    diff_id  TEXT,
    client   TEXT NOT NULL,
    summary  TEXT NOT NULL,
    cost     INTEGER NOT NULL, -- of replaying every diff up to this one; decides when a snapshot is due
    diff     TEXT,             -- JSON, from the revision before; revision 1 has a snapshot instead
    PRIMARY KEY (graph, revision)
) STRICT;

CREATE UNIQUE INDEX revisions_by_diff_id ON revisions (graph, diff_id) WHERE diff_id IS NOT NULL;

CREATE TABLE snapshots (
    graph    TEXT NOT NULL,
    revision INTEGER NOT NULL,
    content  BLOB NOT NULL, -- the whole graph, as gzipped JSON
    PRIMARY KEY (graph, revision),
    FOREIGN KEY (graph, revision) REFERENCES revisions
) STRICT;

CREATE TABLE versions (
    id       INTEGER PRIMARY KEY, -- rises in the order of saving
    graph    TEXT NOT NULL,
    name     TEXT NOT NULL,
    note     TEXT NOT NULL,
    revision INTEGER NOT NULL,
    time     INTEGER NOT NULL,
    UNIQUE (graph, name),
    FOREIGN KEY (graph, revision) REFERENCES revisions
) STRICT;

CREATE TABLE files (
    graph TEXT PRIMARY KEY REFERENCES graphs,
    path  TEXT NOT NULL UNIQUE, -- absolute, of the top-level file that the graph was opened from
    state TEXT NOT NULL         -- JSON: what the graph's files held when they were last read or written
) STRICT;

CREATE TABLE setups (
    graph TEXT NOT NULL REFERENCES graphs,
    run   TEXT NOT NULL,
    setup TEXT NOT NULL, -- JSON
    PRIMARY KEY (graph, run)
) STRICT;
