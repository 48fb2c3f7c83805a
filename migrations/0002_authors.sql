-- +goose Up
ALTER TABLE revisions ADD COLUMN author TEXT NOT NULL DEFAULT ''; -- what the person who made it calls themselves
