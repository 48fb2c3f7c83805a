// Package static embeds the files that browsers load. All but favicon.svg are built from ui by "npm run build".
//
// The scripts are modules, to be loaded with type="module". They import libraries.js from beside themselves, and each
// *.library.js when they first need it. Each style sheet includes the shared design tokens, so a page needs only one.
package static

import (
	"embed"
	"io/fs"
)

//go:embed *.js *.css *.svg *.txt
var files embed.FS

// Files holds editor.js, editor.css, pages.js, pages.css, the libraries, licenses.txt and favicon.svg.
var Files fs.FS = files
