// Package irdiff compares modules up to the renaming of values, blocks, attribute groups, metadata, numbered types
// and unnamed globals.
package irdiff
