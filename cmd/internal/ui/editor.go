package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// An editor is a value being typed into a control.
type editor struct {
	control *control
	text    string
	// selected text is replaced by whatever is typed.
	selected bool
}

func (e *editor) insert(text string) {
	if e.selected {
		e.text, e.selected = "", false
	}
	if len(e.text)+len(text) <= 1000 {
		e.text += strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
	}
}

// edit gives a key to the editor, and reports whether it was taken.
func (p *Page) edit(key string) bool {
	switch e := &p.editor; key {
	case "enter":
		p.commit()
	case "tab", "shift+tab":
		return !p.commit()
	case "escape":
		*e = editor{}
	case "backspace":
		e.insert("")
		_, size := utf8.DecodeLastRuneInString(e.text)
		e.text = e.text[:len(e.text)-size]
	case "right":
		e.selected = false
	case "ctrl+c":
		p.Host.SetClipboard(e.text)
	case "ctrl+v":
		e.insert(p.Host.Clipboard())
	case "ctrl+q":
		return false
	}
	return true
}

// commit enters what was typed. A value that is refused stays, to be corrected.
func (p *Page) commit() bool {
	if e := p.editor; !e.selected {
		if err := e.control.enter(e.text); err != nil {
			p.Warn(err)
			return false
		}
	}
	p.editor, p.notice = editor{}, notice{}
	return true
}
