package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/graft/graft/diff"
)

// Sizes in pixels.
const (
	margin     = 24
	cardWidth  = 210
	cardHeight = 42
	column     = cardWidth + 40
	row        = cardHeight + 10
	line       = 20
	// letter is a generous width of one character of a sentence, as nothing here can measure text.
	letter = 7
)

// style gives each kind of change a colour, and a sign for those who cannot tell colours apart.
const style = `svg { --paper: #f8f9fb; --card: #fff; --line: #bcc3d1; --text: #1b2130; --muted: #5f687c; --ink: var(--line);
  --added: #14753f; --removed: #bb2a21; --moved: #3455db; --changed: #8f5500; font: 13px Inter, system-ui, sans-serif }
@media (prefers-color-scheme: dark) { svg { --paper: #12151c; --card: #1a1e27; --line: #4a5367; --text: #e7eaf1;
  --muted: #9ba4b8; --added: #62d697; --removed: #ff9189; --moved: #8098ff; --changed: #fbc15e } }
.added { --ink: var(--added) } .removed { --ink: var(--removed) } .moved { --ink: var(--moved) }
.changed { --ink: var(--changed) } .paper { fill: var(--paper, #f8f9fb) } text { fill: var(--text, #1b2130) }
path { fill: none; stroke: var(--line, #bcc3d1); stroke-width: 1.5 }
g rect { fill: var(--card, #fff); stroke: var(--ink, #bcc3d1) } g[class] rect { stroke-width: 2 }
.removed rect { stroke-dasharray: 5 3 } g.removed .title { text-decoration: line-through }
.detail { fill: var(--muted, #5f687c); font-size: 11px } .sign { fill: var(--ink); font-weight: 700 }
.heading { font-size: 15px; font-weight: 600 }`

var signs = map[diff.ChangeKind]string{diff.Added: "+", diff.Removed: "−", diff.Moved: "→", diff.Changed: "~"}

// canvas draws from the top down, and keeps its extent.
type canvas struct {
	body          bytes.Buffer
	width, bottom int
}

func draw(out *bytes.Buffer, sections []section, changes []diff.Change) {
	c := &canvas{bottom: margin}
	for _, s := range sections {
		c.section(s)
	}
	if len(changes) == 0 {
		c.sentence("", margin, "No changes")
	}
	for _, change := range changes {
		c.text("sign "+string(change.Kind), margin, c.bottom+line*3/4, signs[change.Kind])
		c.sentence("", margin+line, change.Text)
	}
	c.finish(out)
}

func (c *canvas) section(s section) {
	c.sentence("heading", margin, s.heading)
	c.bottom += line / 2
	for _, top := range s.tops {
		c.place(top, margin)
		c.branch(top)
	}
	c.bottom += margin
}

func (c *canvas) finish(out *bytes.Buffer) {
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n",
		c.width+margin, c.bottom+margin)
	fmt.Fprintf(out, "<style>%s</style>\n<rect class=\"paper\" width=\"100%%\" height=\"100%%\"/>\n%s</svg>\n", style, &c.body)
}

// place gives each leaf a row of its own, and centres a parent on its children.
func (c *canvas) place(top *card, x int) {
	top.x, top.y, c.width = x, c.bottom, max(c.width, x+cardWidth)
	if len(top.children) == 0 {
		c.bottom += row
		return
	}
	for _, child := range top.children {
		c.place(child, x+column)
	}
	top.y = (top.children[0].y + top.children[len(top.children)-1].y) / 2
}

func (c *canvas) branch(top *card) {
	for _, child := range top.children {
		fromX, fromY, toY := top.x+cardWidth, top.y+cardHeight/2, child.y+cardHeight/2
		fmt.Fprintf(&c.body, "<path d=\"M%d %d C%d %[2]d %[3]d %[4]d %[5]d %[4]d\"/>\n",
			fromX, fromY, (fromX+child.x)/2, toY, child.x)
		c.branch(child)
	}
	class, titleY := "", top.y+cardHeight/2+4
	if top.kind != "" {
		class = ` class="` + string(top.kind) + `"`
	}
	fmt.Fprintf(&c.body, `<g%s><rect x="%d" y="%d" width="%d" height="%d" rx="8"/>`, class, top.x, top.y, cardWidth, cardHeight)
	if top.kind != "" {
		c.text("sign", top.x+cardWidth-20, titleY, signs[top.kind])
	}
	if top.detail != "" {
		titleY -= 7
		c.text("detail", top.x+12, titleY+15, shorten(top.detail, 32))
	}
	c.text("title", top.x+12, titleY, shorten(top.title, 24))
	c.body.WriteString("</g>\n")
}

func (c *canvas) sentence(class string, x int, text string) {
	text = shorten(text, 160)
	c.text(class, x, c.bottom+line*3/4, text)
	c.width, c.bottom = max(c.width, x+letter*utf8.RuneCountInString(text)), c.bottom+line
}

func (c *canvas) text(class string, x, y int, text string) {
	fmt.Fprintf(&c.body, `<text class="%s" x="%d" y="%d">`, class, x, y)
	_ = xml.EscapeText(&c.body, []byte(text)) // A bytes.Buffer cannot fail.
	c.body.WriteString("</text>")
}

func shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return strings.TrimSpace(string([]rune(text)[:most-1])) + "…"
}
